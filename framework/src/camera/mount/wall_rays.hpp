#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/nearby_walls.hpp"

namespace hooke {

/// Casts rays out through each side of `box`, at its middle and its ends, and sets the report's rays and contact flags.
void cast_side_rays(const Box& box, float margin, const NearbyWalls& walls, MountReport& report);

/// Casts a ray from `eye` along `look_ahead`, and reports that without the part that would push `box` into the wall
/// that it meets.
void cast_look_ahead_ray(const Box& box, Vec2 eye, Vec2 look_ahead, float margin, const NearbyWalls& walls,
                         MountReport& report);

} // namespace hooke
