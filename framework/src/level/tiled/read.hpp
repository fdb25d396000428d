#pragma once

#include <hooke/level/world_map.hpp>

namespace hooke::tiled {

/// Fills a world whose `file` is one map.
void read_map(WorldMap& world, float scale);

/// Fills a world whose `file` is a `.world`.
void read_world(WorldMap& world, float scale);

} // namespace hooke::tiled
