#pragma once

#include "camera/mount/surroundings.hpp"

namespace hooke {

/// The pixels that the anchor keeps from a wall, beyond the margin.
inline constexpr float anchor_skin = 1.0F;

/// Where a point gets to on its way from `from` to `to`, if it slides along the walls and goes no further than
/// `budget`.
///
/// It keeps the margin and `standoff` where it can, and never crosses a face. The way is taken from `budget`.
Vec2 slide(Vec2 from, Vec2 to, float standoff, float& budget, const Surroundings& nearby);

/// `point`, moved out to the margin, the skin and `standoff` from every face, or else to the middle of a narrow gap.
Vec2 backed_off(Vec2 point, float standoff, const Surroundings& nearby);

} // namespace hooke
