#pragma once

#include "physics/bodies.hpp"

#include <box2d/b2_contact.h>

namespace hooke::physics {

/// Whether a contact is only with the corner of a body that lies flush with another, along which something slides.
///
/// Box2D smooths the joints within one outline, but takes the hidden side of a separate body for a wall.
bool is_seam(const Bodies& bodies, b2Contact& contact);

} // namespace hooke::physics
