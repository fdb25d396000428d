#pragma once

#include "physics/units.hpp"

#include <box2d/b2_shape.h>

#include <optional>

namespace hooke::physics {

/// A convex shape somewhere in the world.
struct Convex {
    const b2Shape& shape;
    b2Transform place;
};

/// Where one shape meets another, in pixels.
struct Meeting {
    Vec2 point{};
    Vec2 normal{};         ///< From the second shape to the first; zero if they overlap too deeply to tell.
    float distance = 0.0F; ///< How far the first went.
};

/// Where the cores of two shapes are within `reach` metres of each other, if they are.
std::optional<Meeting> overlap(const Convex& first, const Convex& second, float reach);

/// Where `moving`, sent straight along `motion` px, first closes to within `reach` metres of `obstacle`.
///
/// Box2D's own casts assert on a short motion, slip between edges and cannot tell an overlap from a miss.
std::optional<Meeting> cast(Convex moving, Vec2 motion, const Convex& obstacle, float reach);

} // namespace hooke::physics
