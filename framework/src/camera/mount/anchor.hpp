#pragma once

#include "camera/mount/surroundings.hpp"

namespace hooke {

/// The point that walls are solved about. It goes where it is wanted, but slides along walls rather than cross them.
class Anchor {
public:
    /// At rest where it is wanted, whatever the walls.
    explicit Anchor(Vec2 wanted = {}) : position_{wanted}, wanted_{wanted} {}

    /// Jumps to `point` or, if that is behind a wall, to the nearest open point. Searches with `nearby`.
    void place(Vec2 point, const WallSet& walls, Surroundings& nearby);
    /// Moves towards `wanted`. When that has `jumped`, or was out of reach, the anchor gathers speed to catch up.
    /// Where there is room, it keeps `standoff` pixels further from the walls than it must.
    void follow(Vec2 wanted, bool jumped, float standoff, const Surroundings& nearby, float dt);
    /// Whether going to `wanted` in `dt` is no movement, but a change of place or of target.
    bool is_jump(Vec2 wanted, float dt) const;

    /// Where it is.
    Vec2 position() const { return position_; }
    /// Its recent velocity, smoothed.
    Vec2 velocity() const { return velocity_; }
    /// Its recent top speed, which fades.
    float top_speed() const { return top_speed_; }
    /// Whether it is still catching up.
    bool is_chasing() const { return chase_speed_ > 0.0F; }
    /// Whether a wall stands between it and where it is wanted.
    bool is_blocked() const { return blocked_; }

private:
    Vec2 position_{};
    Vec2 velocity_{};
    float top_speed_ = 0.0F;
    Vec2 wanted_{};
    Vec2 wanted_velocity_{};
    float chase_speed_ = 0.0F;
    bool blocked_ = false;
};

} // namespace hooke
