#pragma once

#include "camera/mount/box.hpp"

namespace hooke {

/// Draws each side of the view back behind its limit, gently and never faster than a given speed.
///
/// Limits are precautions, and may jump as a corner comes into sight. So a side is allowed to be late.
class Retreat {
public:
    /// At rest, with the limits about `anchor`.
    explicit Retreat(const Sides& limits = no_limits, Vec2 anchor = {}) : limits_{limits}, anchor_{anchor} {}

    /// Takes new limits about `anchor`, and returns how far each side may reach from it as `last` becomes `next`.
    Sides allow(const Box& last, const Box& next, const Sides& limits, Vec2 anchor, float top_speed, float dt);
    /// Notes how far the sides did move.
    void record(const Box& last, const Box& now, float dt);

    /// The latest limits.
    const Sides& limits() const { return limits_; }

private:
    Sides limits_;
    Vec2 anchor_;
    Sides speeds_{}; // inwards
};

} // namespace hooke
