#pragma once

#include <hooke/camera/mount_settings.hpp>

#include "camera/mount/box.hpp"

namespace hooke {

/// The springs for a view's position, angle and zoom. They know of no wall and no target.
class Springs {
public:
    /// Rests at `goal`.
    explicit Springs(const Pose& goal = {}) : goal_{goal}, position_{goal.position} {}

    /// Springs the angle and the zoom towards those of `goal`.
    void turn_and_zoom(const Pose& goal, const MountSettings& settings, float dt);
    /// Springs the position towards `goal`, along the axes of the screen.
    void pan(Vec2 goal, const MountSettings& settings, float dt);
    /// Is pushed to `position`, and keeps as much of that speed as does not carry it past its goal.
    void push_to(Vec2 position, const MountSettings& settings, float dt);
    /// Zooms out to `zoom`, if it is further in.
    void limit_zoom(float zoom);
    /// Moves along with its goal.
    void shift(Vec2 offset);

    /// The pose now.
    Pose pose() const { return {position_, goal_.angle + turn_.value, goal_.zoom * std::exp(log_zoom_.value)}; }
    /// Pixels a second.
    Vec2 velocity() const { return velocity_; }
    /// What it is pulled towards.
    const Pose& goal() const { return goal_; }

private:
    Pose goal_;
    Vec2 position_;
    Vec2 velocity_{};
    Motion turn_; // both are measured from the goal, so that at rest they are exactly there
    Motion log_zoom_;
};

} // namespace hooke
