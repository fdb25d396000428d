#pragma once

#include <hooke/camera/camera.hpp>
#include <hooke/level/world_map.hpp>
#include <hooke/scene/room_settings.hpp>

#include <map>

namespace hooke {

/// Gives `walls` a level's `camera_bounds`, or else the map's edge, and adds each `camera_wall`.
///
/// Returns the walls that are objects, by object id, so that a game can open and move them. Throws `Error`.
std::map<int, WallId> add_walls(const Level& level, Walls& walls);
/// The same for all of a world's rooms.
std::map<int, WallId> add_walls(const WorldMap& world, Walls& walls);

/// Adds a level's zones, rails and attractors to a camera's. Throws `Error` with the file, line, cause and mend.
void direct(const Level& level, Camera& camera);
/// The same for all of a world's rooms.
void direct(const WorldMap& world, Camera& camera);
/// The same; and from then on the camera passes from room to room as a scene's does, but that nothing freezes.
void direct(const WorldMap& world, Camera& camera, const RoomSettings& settings);

} // namespace hooke
