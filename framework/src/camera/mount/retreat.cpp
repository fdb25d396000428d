#include "camera/mount/retreat.hpp"

#include "camera/mount/foresight.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

constexpr float upright_speed = 0.5F; // of the top speed: shrinking from above and below moves the corners further
constexpr float late_speed = 2.0F;    // px/s more for each pixel that a side is late
constexpr float least_acceleration = 3000.0F; // px/s²
constexpr float late_acceleration = 500.0F;   // px/s² more for each pixel that a side is late
constexpr float quickest_start = 14.0F;       // 1/s: a side takes the inverse of this to reach its top speed
constexpr float cushion_rate = 10.0F;         // 1/s: the gap before a limit closes no faster than this

} // namespace

Sides Retreat::allow(const Box& last, const Box& next, const Sides& limits, Vec2 anchor, float top_speed, float dt) {
    const float fade = std::exp(-cushion_rate * dt);
    Sides needed{};
    Sides cushioned{};
    for (std::size_t side = 0; side < 4; ++side) {
        const Vec2 out = next.outward(side);
        const float reach = glm::dot(last.center - anchor, out) + last.half_towards(side);
        const float lateness = std::max(0.0F, reach - limits[side]);
        const float fastest = top_speed * (side < 2 ? 1.0F : upright_speed) + lateness * late_speed;
        const float acceleration =
            std::min(fastest * quickest_start, least_acceleration + lateness * late_acceleration);
        const float nearest = reach - std::min(fastest, std::max(0.0F, speeds_[side]) + acceleration * dt) * dt;
        needed[side] = std::max(limits[side], nearest);

        const float limit_before = limits_[side] - glm::dot(anchor - anchor_, out);
        const float gap = std::min(limit_before, limits[side] + fastest * dt) - reach;
        cushioned[side] =
            gap > 0.0F && limits[side] < unlimited ? std::max(limits[side] - gap * fade, nearest) : needed[side];
    }
    limits_ = limits;
    anchor_ = anchor;
    return tightened(needed, cushioned, 2.0F * next.half); // the cushion is not worth a zoom
}

void Retreat::record(const Box& last, const Box& now, float dt) {
    for (std::size_t side = 0; side < 4; ++side) {
        const float shrinkage = last.half_towards(side) - now.half_towards(side);
        speeds_[side] = (glm::dot(last.center - now.center, now.outward(side)) + shrinkage) / dt;
    }
}

} // namespace hooke
