#pragma once

#include "level/tiled/node.hpp"

#include <cstdint>
#include <vector>

namespace hooke::tiled {

/// The `count` tile ids in `holder`, which is `data` itself or one of its chunks. Throws `Error` for more or fewer.
std::vector<std::uint32_t> decode_gids(const Node& data, const Node& holder, std::size_t count);

} // namespace hooke::tiled
