#pragma once

#include "camera/mount/box.hpp"

namespace hooke {

/// Keeps the anchor well on screen, however soft the springs are.
struct HardZone {
    Vec2 share{1.0F};       ///< Of the view's width and height.
    Vec2 wall_push{};       ///< How far the walls have moved the goal. The zone gives way by as much.
    float clearance = 0.0F; ///< From the anchor to the nearest wall.

    /// The centre of `box`, moved so that `anchor` is in the zone.
    ///
    /// `offset_before` is where the centre was from the anchor a tick ago. Any excess in that is taken back
    /// gradually, at `recovery` a second.
    Vec2 hold(const Box& box, Vec2 anchor, Vec2 offset_before, float recovery, float dt) const;
};

} // namespace hooke
