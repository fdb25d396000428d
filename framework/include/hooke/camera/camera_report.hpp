#pragma once

#include <hooke/camera/look_ahead.hpp>
#include <hooke/camera/mount.hpp>

#include <array>
#include <optional>

namespace hooke {

struct Shot;

/// What a `Camera` did in its last tick, for overlays, panels and tests. Its pointers last until the camera changes.
struct CameraReport {
    std::optional<Target> target{};  ///< For a group, its weighted middle.
    Pose aim{};                      ///< What was asked of the walls and springs, with look-ahead and blend.
    LookAheadReport look_ahead{};    ///< Before the walls shorten it.
    std::array<Vec2, 4> dead_zone{}; ///< Its corners in the world.
    std::array<Vec2, 4> hard_zone{}; ///< Its corners in the world.
    MountReport mount{};             ///< The goal, rays, contact flags and pull-in.
    const Shot* shot = nullptr;      ///< The live shot, if any.
    const Walls* room = nullptr;     ///< Where the rule given to `Camera::confine` keeps the view, if anywhere.
    bool cut = false;                ///< Whether the view jumped.
    bool blending = false;
    bool free_look = false;
};

} // namespace hooke
