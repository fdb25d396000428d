#pragma once

#include <hooke/camera/mount_settings.hpp>
#include <hooke/camera/view.hpp>

#include "camera/mount/box.hpp"

namespace hooke {

/// The springs for the asked-for angle and zoom, which walls never push on.
class LensSprings {
public:
    /// Rests at the angle and zoom of `goal`.
    explicit LensSprings(const Pose& goal = {}) : goal_{goal} {}

    /// Springs towards the angle and zoom of `goal`.
    void advance(const Pose& goal, const MountSettings& settings, float dt);

    /// The angle and zoom now, at `position`.
    Pose pose_at(Vec2 position) const {
        return {position, goal_.angle + turn_.value, goal_.zoom * std::exp(log_zoom_.value)};
    }
    /// Degrees a second.
    float turn_speed() const { return turn_.velocity; }

private:
    Pose goal_;
    Motion turn_; // both are measured from the goal, so that at rest they are exactly there
    Motion log_zoom_;
};

/// A point on the camera's springs for position, which act along the axes of the screen.
struct Dolly {
    Vec2 position{};
    Vec2 velocity{};

    /// Springs towards a goal that moves from `goal_from` to `goal_to`.
    void advance(Vec2 goal_from, Vec2 goal_to, const Box& axes, const MountSettings& settings, float dt);
    /// Is pushed to `place`, and keeps as much of that speed as does not carry it past `goal`.
    void push_to(Vec2 place, Vec2 goal, const Box& axes, const MountSettings& settings, float dt);
};

/// Lets the springs slip while a wall holds the view back from a far goal, so that it does not leap once it is free.
class Clutch {
public:
    /// What to add to the goal.
    Vec2 slip() const { return slip_.position; }
    /// Notes that a wall has given `view` this `push`.
    void block(const Box& view, Vec2 push, Vec2 goal);
    /// The centre of `view`, a little nearer to `goal` if it is blocked. A spring alone never quite clears a corner.
    Vec2 crept(const Box& view, Vec2 goal, float dt) const;
    /// Takes up the slip.
    void advance(const Box& view, Vec2 goal_before, Vec2 goal, float dt);

private:
    Dolly slip_;
    Vec2 goal_velocity_{};
    bool blocked_ = false;
};

/// The spring that shrinks the view for the walls: quick on the way in, slow on the way out.
class PullIn {
public:
    /// Rests at `share`.
    explicit PullIn(float share = 1.0F) : share_{share} {}

    /// The view's size, as a share of the size that was asked for.
    float share() const { return share_.value; }
    /// Springs towards a share of `goal`. Below `least_drawn`, growing shows nothing, so that is quick too.
    void advance(float goal, float least_drawn, const WallSettings& settings, float dt);
    /// Is pushed to `share`, and keeps as much of that speed as does not carry it past `goal`.
    void push_to(float share, float goal, const WallSettings& settings, float dt);

private:
    Motion share_;
};

/// `motion`, or rest at zero if it is within `tolerance` of that.
Motion settled(Motion motion, float tolerance);

} // namespace hooke
