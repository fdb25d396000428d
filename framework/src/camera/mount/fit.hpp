#pragma once

#include "camera/mount/box.hpp"
#include "camera/mount/surroundings.hpp"

namespace hooke {

/// What a fitted view must keep to, besides the walls.
struct FitRules {
    Vec2 anchor{};              ///< It stays in view.
    float max_zoom = unlimited; ///< Past this it shrinks only when no slide would do.
    Vec2 inset{};               ///< The share of each half of the view that is kept between the anchor and the edge.
    Vec2 lead{};                ///< How far the view may go ahead of the anchor in spite of that.
    Sides limits = no_limits;   ///< How far each side may reach from the anchor.
};

/// The pose nearest to `wanted`, at the same angle and no larger, that keeps to the rules and is clear of every face.
///
/// There always is one, since a small enough view about the anchor will do. Where a corner can be passed on either
/// side, the view keeps to the side that `guide` is on.
Pose fit(const View& wanted, const Box& guide, const FitRules& rules, const Surroundings& nearby);

} // namespace hooke
