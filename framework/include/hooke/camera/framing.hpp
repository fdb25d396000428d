#pragma once

#include <hooke/camera/target.hpp>
#include <hooke/camera/view.hpp>

#include <functional>

namespace hooke {

/// How a camera means to frame its target in this tick. Rules change it; blends, springs and walls come after them.
struct Framing {
    Target target{};      ///< For a group, its weighted middle.
    Pose pose{};          ///< Before look-ahead.
    Vec2 look_ahead{};    ///< Added to the position, as far as the walls leave room.
    bool anchored = true; ///< Whether the target has to stay on screen.
    float dt = 0.0F;      ///< Seconds since the last tick, or zero while the world is paused.

    /// Moves the view `share` of the way to `point`, 0 to 1. The look-ahead gives way by as much.
    void pull_to(Vec2 point, float share) {
        pose.position = glm::mix(pose.position, point, share);
        look_ahead *= 1.0F - share;
    }
};

/// A way of framing. It is called each tick, and may make the framing jump: the springs smooth that out.
///
///     camera().add_rule([](hooke::Framing& framing) { framing.pose.angle += framing.target.velocity.x / 100; });
using FramingRule = std::function<void(Framing&)>;

/// A point that draws the view towards itself while the target is near.
struct Attractor {
    Vec2 position{};
    float radius = 200.0F; ///< The pull begins at this distance, and is full from half of it.
    float strength = 0.5F; ///< The share of the way that the view moves, 0 to 1.

    /// Applies the pull.
    void frame(Framing& framing) const;
};

} // namespace hooke
