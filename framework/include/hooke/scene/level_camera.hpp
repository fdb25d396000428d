#pragma once

#include <hooke/camera/camera.hpp>
#include <hooke/level/level.hpp>

#include <map>

namespace hooke {

/// Gives `walls` a level's `camera_bounds`, or else the map's edge, and adds each `camera_wall`.
///
/// Returns the walls that are objects, by object id, so that a game can open and move them. Throws `Error`.
std::map<int, WallId> add_walls(const Level& level, Walls& walls);

/// Adds a level's zones, rails and attractors to a camera's. Throws `Error` with the file, line, cause and mend.
void direct(const Level& level, Camera& camera);

} // namespace hooke
