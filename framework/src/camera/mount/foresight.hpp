#pragma once

#include "camera/mount/box.hpp"
#include "camera/mount/surroundings.hpp"

namespace hooke {

/// How far each side of `box` should reach from `anchor`, so as to be ready for wherever the anchor goes next.
///
/// A view holds its anchor, so a side can never reach further than a ray from the anchor does. Such a ray shortens
/// all at once as the anchor passes a corner. The limit is therefore the least, over all places near the anchor, of
/// the ray from there plus `slope` times the way there. It changes by about `slope` px for each that the anchor moves.
Sides side_limits(const Box& box, Vec2 anchor, float slope, const Surroundings& nearby);

/// `limits`, tightened towards `coming` as far as leaves `least_span` between opposite sides.
Sides tightened(const Sides& limits, const Sides& coming, Vec2 least_span);

} // namespace hooke
