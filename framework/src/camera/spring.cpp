#include <hooke/camera/spring.hpp>

#include <hooke/core/error.hpp>

#include <cmath>
#include <limits>
#include <numbers>

namespace hooke {
namespace {

constexpr double settled_share = 0.02;

// Left alone, a spring's offset is x(t) = x0 * even + (v0 + decay * x0) * odd.
struct FreeSwing {
    double even;
    double odd;
};

// `decay` is damping / 2 mass, and `pull` is stiffness / mass.
FreeSwing free_swing(double decay, double pull, double t) {
    const double excess = decay * decay - pull;
    const double rate = std::sqrt(std::abs(excess));
    if (excess <= 0.0) {
        const double fade = std::exp(-decay * t);
        return {fade * std::cos(rate * t), fade * (rate > 0.0 ? std::sin(rate * t) / rate : t)};
    }
    // cosh and sinh, arranged so that they neither overflow nor cancel.
    const double slow = std::exp(-pull / (decay + rate) * t);
    const double gap = -std::expm1(-2.0 * rate * t);
    return {slow * (1.0 - gap / 2.0), slow * gap / (2.0 * rate)};
}

double overshoot_at(double ratio) {
    return ratio < 1.0 ? std::exp(-std::numbers::pi * ratio / std::sqrt(1.0 - ratio * ratio)) : 0.0;
}

// The settle time of the spring that swings at one radian a second.
double unit_settle_time(double ratio) {
    if (ratio <= 0.0) {
        return std::numeric_limits<double>::infinity();
    }
    // From the last peak that is too high, the offset passes through the limit just once.
    double early = 0.0;
    double late = 8.0 * (ratio + 1.0);
    double last_peak_sign = 1.0;
    if (overshoot_at(ratio) > settled_share) {
        const double half_period = std::numbers::pi / std::sqrt(1.0 - ratio * ratio);
        const double peaks = std::floor(-std::log(settled_share) / (ratio * half_period));
        early = peaks * half_period;
        late = early + half_period;
        last_peak_sign = std::fmod(peaks, 2.0) == 0.0 ? 1.0 : -1.0;
    }
    for (int halving = 0; halving < 48; ++halving) {
        const double middle = (early + late) / 2.0;
        const auto [even, odd] = free_swing(ratio, 1.0, middle);
        (last_peak_sign * (even + ratio * odd) > settled_share ? early : late) = middle;
    }
    return late;
}

void check_spring(const Spring& spring) {
    const float damping = spring.damping.value_or(0.0F);
    if (!std::isfinite(spring.stiffness + spring.mass + damping) || spring.stiffness <= 0.0F || spring.mass <= 0.0F ||
        damping < 0.0F) {
        throw Error{"a spring has stiffness {}, damping {} and mass {}; keep stiffness and mass above 0, and damping "
                    "at 0 or more",
                    spring.stiffness, damping, spring.mass};
    }
}

} // namespace

float Spring::damping_value() const { return damping ? *damping : 2.0F * std::sqrt(stiffness * mass); }

Motion Spring::step(Motion motion, float goal_from, float goal_to, float dt) const {
    check_spring(*this);
    if (!std::isfinite(dt) || dt < 0.0F) {
        throw Error{"a spring cannot step by {} s; give a time of 0 or more", dt};
    }
    if (dt == 0.0F) {
        return motion;
    }
    const double pull = double{stiffness} / mass;
    const double decay = damping_value() / (2.0 * mass);

    // Behind a steady goal the spring settles to a fixed lag. What remains is a free swing about that.
    const double goal_speed = (double{goal_to} - goal_from) / dt;
    const double lag = 2.0 * decay * goal_speed / pull;
    const double x = motion.value - (goal_from - lag);
    const double v = motion.velocity - goal_speed;
    const auto [even, odd] = free_swing(decay, pull, dt);
    return {static_cast<float>(goal_to - lag + x * even + (v + decay * x) * odd),
            static_cast<float>(goal_speed + v * even - (decay * v + pull * x) * odd)};
}

SpringTraits traits_of(const Spring& spring) {
    check_spring(spring);
    const double radians_a_second = std::sqrt(double{spring.stiffness} / spring.mass);
    const double ratio = spring.damping ? *spring.damping / (2.0 * spring.mass * radians_a_second) : 1.0;
    return {.frequency = static_cast<float>(radians_a_second / (2.0 * std::numbers::pi)),
            .damping_ratio = static_cast<float>(ratio),
            .settle_time = static_cast<float>(unit_settle_time(ratio) / radians_a_second),
            .overshoot = static_cast<float>(overshoot_at(ratio)),
            .lag = spring.damping_value() / spring.stiffness};
}

Spring spring_with_frequency(float frequency, float damping_ratio, float mass) {
    const float radians_a_second = 2.0F * std::numbers::pi_v<float> * frequency;
    Spring spring{.stiffness = mass * radians_a_second * radians_a_second, .mass = mass};
    if (damping_ratio != 1.0F) {
        spring.damping = 2.0F * damping_ratio * mass * radians_a_second;
    }
    check_spring(spring);
    return spring;
}

Spring spring_with_settle_time(float settle_time, float overshoot, float mass) {
    if (!std::isfinite(settle_time + overshoot) || settle_time <= 0.0F || overshoot < 0.0F || overshoot >= 1.0F) {
        throw Error{"no spring settles in {} s with an overshoot of {}; give a time above 0, and 0 to below 1",
                    settle_time, overshoot};
    }
    const double ratio = overshoot > 0.0F ? 1.0 / std::hypot(1.0, std::numbers::pi / std::log(overshoot)) : 1.0;
    const double frequency = unit_settle_time(ratio) / (2.0 * std::numbers::pi * settle_time);
    return spring_with_frequency(static_cast<float>(frequency), static_cast<float>(ratio), mass);
}

} // namespace hooke
