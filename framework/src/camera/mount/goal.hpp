#pragma once

#include "camera/mount/anchor.hpp"
#include "camera/mount/fit.hpp"

namespace hooke {

/// What the goal is chosen from, besides the wanted view and the walls.
struct Outlook {
    float clearance = 0.0F;  ///< From the anchor to the nearest wall.
    float turn_speed = 0.0F; ///< Of the view, in degrees a second.
    float share = 1.0F;      ///< The view's size now, as a share of the wanted size.
    float max_zoom = 1.0F;
    Vec2 lead{}; ///< How far the anchor has yet to go.
};

/// Where the springs pull to.
struct Goal {
    Vec2 position{};
    float share = 1.0F; ///< Of the wanted size.
};

/// The nearest view to `wanted` that is clear of the walls, with room to spare for where the anchor is heading.
Goal reachable_goal(View wanted, const Anchor& anchor, const Outlook& outlook, const Surroundings& nearby);

} // namespace hooke
