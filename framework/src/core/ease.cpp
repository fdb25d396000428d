#include <hooke/core/ease.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace hooke {
namespace {

// The `in` form of each family, in doubles so that every C library gives the same float.
double ease_sine(double t) { return 1.0 - std::cos(t * std::numbers::pi / 2.0); }
double ease_quad(double t) { return t * t; }
double ease_cubic(double t) { return t * t * t; }
double ease_expo(double t) { return (std::exp2(10.0 * t) - 1.0) / 1023.0; }

double ease_back(double t) {
    constexpr double pull = 1.70158; // overshoots by a tenth
    return t * t * (t + pull * (t - 1.0));
}

double ease_elastic(double t) {
    constexpr double period = 0.3;
    return ease_expo(t) * std::cos(2.0 * std::numbers::pi * (1.0 - t) / period);
}

// Three hops, each twice as long as the last, and half of a fourth. A hop of half-width w is w² high.
double ease_bounce(double t) {
    double along = 2.75 * t;
    double half = 0.125;
    while (half < 1.0 && along > 2.0 * half) {
        along -= 2.0 * half;
        half *= 2.0;
    }
    return along * (2.0 * half - along);
}

} // namespace

float eased(Ease ease, float time) {
    if (time <= 0.0F || time >= 1.0F) {
        return time <= 0.0F ? 0.0F : 1.0F;
    }
    if (ease == Ease::linear) {
        return time;
    }
    constexpr std::array families{ease_sine, ease_quad, ease_cubic, ease_expo, ease_back, ease_elastic, ease_bounce};
    const std::size_t index = static_cast<std::size_t>(ease) - 1; // each family is in, out and in_out
    const auto in = families.at(index / 3);
    const double t = time;
    switch (index % 3) {
    case 0: return static_cast<float>(in(t));
    case 1: return static_cast<float>(1.0 - in(1.0 - t));
    default: return static_cast<float>(t < 0.5 ? in(2.0 * t) / 2.0 : 1.0 - in(2.0 - 2.0 * t) / 2.0);
    }
}

} // namespace hooke
