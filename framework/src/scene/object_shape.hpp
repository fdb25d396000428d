#pragma once

#include <hooke/level/level.hpp>
#include <hooke/physics/body.hpp>

#include <span>

namespace hooke {

/// The shape of a body at the centre of `whole`, and turned as it is, that is made of `parts`. A point gives none.
Shape shape_of(std::span<const Object> parts, const Object& whole, Body type);

/// The shape of a body that stands for an object: its tile's collision shapes of its class, or else its own outline.
Shape shape_of(const Level& level, const Object& object, Body type);

} // namespace hooke
