#pragma once

#include <optional>

namespace hooke {

/// A number on the move.
struct Motion {
    float value = 0.0F;
    float velocity = 0.0F; ///< Per second.
};

/// Hooke's law with a damper: `mass * a = -stiffness * (x - goal) - damping * v`.
struct Spring {
    float stiffness = 60.0F;
    std::optional<float> damping{}; ///< Empty means critical: as quick as can be without overshoot.
    float mass = 1.0F;

    /// The damping as a number.
    float damping_value() const;

    /// Where `motion` is `dt` seconds on, while the goal moves evenly from `goal_from` to `goal_to`.
    ///
    /// The solution is exact, so one long step equals many short ones. Throws `Error` unless stiffness and mass are
    /// above zero, and damping and `dt` at least zero.
    Motion step(Motion motion, float goal_from, float goal_to, float dt) const;
    /// The same, for a goal that stands still.
    Motion step(Motion motion, float goal, float dt) const { return step(motion, goal, goal, dt); }

    bool operator==(const Spring&) const = default;
};

/// How a spring behaves, in plain terms.
struct SpringTraits {
    float frequency = 0.0F;     ///< Swings a second, were there no damping.
    float damping_ratio = 0.0F; ///< Below 1 it bounces, at 1 it is critical, above 1 it creeps.
    float settle_time = 0.0F;   ///< Seconds from rest until it stays within 2% of a jump. Infinite without damping.
    float overshoot = 0.0F;     ///< How far it swings past the goal, as a share of the jump.
    float lag = 0.0F;           ///< Seconds by which it trails a goal that moves steadily.
};

/// How `spring` behaves.
SpringTraits traits_of(const Spring& spring);

/// The spring with this frequency and damping ratio. A ratio of exactly 1 gives critical damping.
Spring spring_with_frequency(float frequency, float damping_ratio, float mass = 1.0F);

/// The spring with this settle time and overshoot (0 to below 1). No overshoot gives critical damping.
Spring spring_with_settle_time(float settle_time, float overshoot, float mass = 1.0F);

} // namespace hooke
