#include "camera/mount/hard_zone.hpp"

#include <cmath>

namespace hooke {

Vec2 HardZone::hold(const Box& box, Vec2 anchor, Vec2 offset_before, float recovery, float dt) const {
    constexpr float least_clearance = 0.3F; // the share of it that stays on screen, even as the zone gives way

    const Vec2 zone = share * box.half;
    const Vec2 widest = glm::max(zone, box.half - least_clearance * clearance);
    const Vec2 push = box.to_local(wall_push);
    const Vec2 low = glm::max(glm::min(push, 0.0F) - zone, -widest);
    const Vec2 high = glm::min(glm::max(push, 0.0F) + zone, widest);
    const float fade = std::exp(-recovery * dt);
    return box.center_within(anchor, low + glm::min(offset_before - low, 0.0F) * fade,
                             high + glm::max(offset_before - high, 0.0F) * fade);
}

} // namespace hooke
