#pragma once

#include <hooke/level/world_map.hpp>

namespace hooke {

/// Moves each room's object ids into a range of its own, and gives each property that names an object its `target`.
void link_objects(WorldMap& world);

} // namespace hooke
