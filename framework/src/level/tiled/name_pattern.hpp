#pragma once

#include "level/tiled/node.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke::tiled {

/// A file name that a pattern matches, and the two numbers that it captures.
struct NameMatch {
    std::string_view name;
    Vec2 numbers{};
};

/// Those of `names` in which the `regexp` of a world's pattern is found. Throws `Error` if it is wrong or too slow.
std::vector<NameMatch> match_names(const Node& pattern, std::span<const std::string> names);

} // namespace hooke::tiled
