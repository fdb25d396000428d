#pragma once

#include "physics/bodies.hpp"

#include <hooke/physics/contact.hpp>

namespace hooke::physics {

/// The cosine of the steepest ground, 50 degrees.
inline constexpr float walkable_facing = 0.64F;

/// What a body stands on, if anything.
std::optional<Ground> ground_under(const Bodies& bodies, const Record& body);

/// Before a step: gives a walker the velocity that follows its ground, and takes its weight off while it does.
void begin_stride(const Bodies& bodies, Record& body, float dt);

/// During a step: notes that a body touches `other`, out of which `normal` points.
void note_landing(const Bodies& bodies, Record& body, const Record& other, Vec2 normal);

/// After a step: sets a walker down where its pace takes it, and ends a drop that has gone far enough.
void end_stride(Bodies& bodies, Record& body, float dt);

/// Starts a fall through the one-way platform underfoot. False if there is none.
bool drop_through(const Bodies& bodies, Record& body);

} // namespace hooke::physics
