#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/box.hpp"
#include "camera/mount/surroundings.hpp"

namespace hooke {

/// What the rays from one side of a view found.
struct SideFeel {
    Feeler feeler{};       ///< The ray that met a wall soonest.
    float gap = unlimited; ///< How far the side can move before it touches.
};

/// Casts rays out through a side of `box`, at its middle and its ends, to `range` beyond it.
SideFeel feel_side(const Box& box, std::size_t side, float range, const WallSet& walls);

/// Casts `feeler` from the anchor along `look_ahead`, and returns that without the part that would push `box` into the
/// wall that it meets.
Vec2 shortened_look_ahead(const Box& box, Vec2 anchor, Vec2 look_ahead, const WallSet& walls, Feeler& feeler);

/// `velocity`, along the view's axes, slowed at about `braking` px/s² wherever it could not else stop within `gaps`.
Vec2 braked(Vec2 velocity, const Sides& gaps, float braking, float dt);

} // namespace hooke
