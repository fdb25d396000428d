#pragma once

#include "physics/bodies.hpp"

#include <box2d/b2_contact.h>

namespace hooke::physics {

/// Sets a contact's friction and bounce for a step of `dt` seconds, and notes in its bodies what they lean on.
///
/// `normal` points from its first body to its second.
void set_grip(const Bodies& bodies, b2Contact& contact, Vec2 normal, float dt);

/// Before a step: starts and stops an upright body with the platform that it rests on, which friction does too late.
void keep_up_with_platform(const Bodies& bodies, Record& body);

/// Before a step: keeps Box2D from putting a slow body to sleep when nothing is stopping it.
void keep_coasting(Record& body);

} // namespace hooke::physics
