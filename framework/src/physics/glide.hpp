#pragma once

#include "physics/bodies.hpp"

namespace hooke::physics {

/// Puts a body at `goal`. If it is a platform and that is near, the next step takes it there from where it was.
void glide(Bodies& bodies, Record& body, const b2Transform& goal);

/// Before a step: takes a gliding body back to its start, with the velocity that reaches its goal in `dt` seconds.
void begin_glide(Record& body, float dt);

/// After that step: sets it exactly on its goal.
void end_glide(Bodies& bodies, Record& body, float dt);

} // namespace hooke::physics
