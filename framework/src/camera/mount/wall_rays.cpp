#include "camera/mount/wall_rays.hpp"

#include <algorithm>

namespace hooke {

void cast_side_rays(const Box& box, float margin, const NearbyWalls& walls, MountReport& report) {
    constexpr float least_facing = 0.5F; // a more glancing wall is slid along, and belongs to the next side
    const float contact_gap = tuning::contact_gap * box.unit();
    for (std::size_t side = 0; side < 4; ++side) {
        const Vec2 out = box.outward(side);
        const Vec2 along = perpendicular(out);
        const Vec2 to_end = along * (box.radius(along) - contact_gap / 2.0F); // clear of a wall along the next side
        const Vec2 reach = out * (box.radius(out) + tuning::side_ray_reach * box.unit() + margin);

        WallRay& cast = report.sides.at(side);
        cast = {{box.center, box.center + reach}};
        float least_gap = world_limit;
        for (const Vec2 start : {box.center, box.center - to_end, box.center + to_end}) {
            const auto hit = walls.faces().empty() ? std::nullopt : walls.raycast(start, start + reach, true);
            const float facing = hit ? -glm::dot(hit->normal, out) : 0.0F;
            if (facing < least_facing) {
                continue;
            }
            const float gap = glm::dot(start - hit->point, hit->normal) / facing - box.radius(out);
            if (gap < least_gap - tuning::touching * box.unit()) {
                cast = {{start, hit->point}, true};
                least_gap = gap;
            }
        }
        report.contacts.at(side) = least_gap <= contact_gap;
    }
}

void cast_look_ahead_ray(const Box& box, Vec2 eye, Vec2 look_ahead, float margin, const NearbyWalls& walls,
                         MountReport& report) {
    const Vec2 way = normalized(look_ahead);
    const Vec2 end = eye + look_ahead + way * (std::max(0.0F, box.reach(eye, way)) + margin);
    const std::optional<WallHit> hit = walls.raycast(eye, end, true);
    report.ahead = {{eye, hit ? hit->point : end}, hit.has_value()};
    report.look_ahead = look_ahead;
    if (hit) {
        const float room = std::max(0.0F, -box.reach(hit->point, -hit->normal));
        report.look_ahead += hit->normal * std::max(0.0F, -glm::dot(look_ahead, hit->normal) - room);
    }
}

} // namespace hooke
