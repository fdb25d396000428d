#pragma once

#include "camera/mount/nearby_walls.hpp"

#include <array>
#include <span>

namespace hooke {

inline constexpr std::size_t knot_count = tuning::knot_gaps.size() + 1;

/// Whether the target is to be on screen.
enum class Hold {
    none,  ///< There is no target.
    reach, ///< The view is on its way to it.
    keep,  ///< It is on screen, and stays so.
};

/// Where things are in one tick, or are expected to be.
struct Moment {
    Box free;      ///< The spring's view, which knows of no wall.
    Vec2 target{}; ///< It may be on a wall, or beyond one.
    Vec2 eye{};    ///< The point in the open that walls are seen from.
};

/// How fast a `Moment` changes, per second.
struct Trend {
    Vec2 free{};
    float turn = 0.0F;   ///< Degrees.
    float growth = 0.0F; ///< Of the logarithm of the view's size.
    Vec2 target{};
    Vec2 eye{}; ///< The part of the target's velocity that is expected to last.
};

/// The time from this tick to each knot.
inline constexpr std::array<float, knot_count> knot_times = [] {
    std::array<float, knot_count> times{};
    for (std::size_t knot = 1; knot < knot_count; ++knot) {
        times.at(knot) = times.at(knot - 1) + tuning::knot_gaps.at(knot - 1) / 60.0F;
    }
    return times;
}();

/// How far something that moves at `velocity` is expected to have gone by the last knot.
Vec2 expected_travel(Vec2 velocity, float unit);

/// What is expected at each knot: all keeps its speed, which fades, and the eye slides along the walls that rays find.
std::array<Moment, knot_count> forecast(const Moment& now, const Trend& trend, const NearbyWalls& walls);

} // namespace hooke
