#pragma once

#include "level/ldtk/json.hpp"

#include <hooke/level/world_map.hpp>

#include <vector>

namespace hooke::ldtk {

/// Adds an empty room to `world` for each level of a project, named and placed, and returns the levels in that order.
std::vector<Json> lay_out(const Json& project, const LoadOptions& options, WorldMap& world);

} // namespace hooke::ldtk
