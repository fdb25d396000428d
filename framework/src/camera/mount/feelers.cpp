#include "camera/mount/feelers.hpp"

#include <algorithm>

namespace hooke {

SideFeel feel_side(const Box& box, std::size_t side, float range, const WallSet& walls) {
    constexpr float end_inset = 0.25F;   // px, so that a ray runs clear of a wall that the next side rests on
    constexpr float least_facing = 0.5F; // a more glancing wall is slid along, and belongs to the next side
    const Vec2 out = box.outward(side);
    const float half = box.half_towards(side);
    const Vec2 to_end = perpendicular(out) * (box.half_towards(side ^ 2U) - end_inset);
    const Vec2 reach = out * (half + range + walls.margin);

    SideFeel feel{{{box.center, box.center + reach}}};
    for (const Vec2 start : {box.center, box.center - to_end, box.center + to_end}) {
        const std::optional<WallHit> hit = walls.raycast(start, start + reach);
        const float facing = hit ? -glm::dot(hit->normal, out) : 0.0F;
        if (facing < least_facing) {
            continue;
        }
        if (const float gap = glm::dot(start - hit->point, hit->normal) / facing - half; gap < feel.gap - 0.01F) {
            feel = {{{start, hit->point}, true}, gap};
        }
    }
    return feel;
}

Vec2 shortened_look_ahead(const Box& box, Vec2 anchor, Vec2 look_ahead, const WallSet& walls, Feeler& feeler) {
    feeler = {{anchor, anchor}};
    const float length = glm::length(look_ahead);
    if (length < 0.01F) {
        return look_ahead;
    }
    const Vec2 way = look_ahead / length;
    feeler.ray.to += way * (std::max(0.0F, box.reach(anchor, way)) + length + walls.margin);
    const std::optional<WallHit> hit = walls.raycast(anchor, feeler.ray.to);
    if (!hit) {
        return look_ahead;
    }
    feeler = {{anchor, hit->point}, true};
    const float room = std::max(0.0F, -box.reach(hit->point, -hit->normal));
    return look_ahead + hit->normal * std::max(0.0F, -glm::dot(look_ahead, hit->normal) - room);
}

Vec2 braked(Vec2 velocity, const Sides& gaps, float braking, float dt) {
    const auto slowed = [&](float speed, float gap) {
        const float safe = std::sqrt(2.0F * braking * std::max(gap, 0.0F));
        return std::min(speed, std::max(safe, speed - 2.0F * braking * dt));
    };
    return {velocity.x < 0.0F ? -slowed(-velocity.x, gaps[0]) : slowed(velocity.x, gaps[1]),
            velocity.y < 0.0F ? -slowed(-velocity.y, gaps[2]) : slowed(velocity.y, gaps[3])};
}

} // namespace hooke
