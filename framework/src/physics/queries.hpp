#pragma once

#include "physics/api/world.hpp"
#include "physics/bodies.hpp"
#include "physics/convex.hpp"

namespace hooke::physics {

/// A one-way body holds only where its surface faces up by more than this cosine.
inline constexpr float one_way_facing = 0.5F;

/// Calls `visit(convex, other_convex)` for each shape of `body`, as if `offset` px away, with each shape of `part`
/// that is near `area` when its body is at `part_place`.
template <class Visit>
void each_convex_pair(const Record& body, Vec2 offset, const Part& part, const b2Transform& part_place,
                      const Rect& area, Visit visit) {
    const b2Transform place{body.place.p + in_metres(offset), body.place.q};
    const Rect local_area = unplaced_box(area, part_place);
    for (const Part& own : body.collider.parts()) {
        body.collider.each_convex(own, [&](const b2Shape& shape) {
            part.owner->collider.each_convex_near(part, local_area, [&](const b2Shape& other) {
                visit(Convex{shape, place}, Convex{other, part_place});
            });
        });
    }
}

/// The nearest thing that would stop `body` on its way along `path`, of those that `accept(meeting, owner)` allows.
///
/// `where` picks the place at which the others are taken to be.
template <class Accept>
std::optional<Hit> sweep(const Bodies& bodies, const Record& body, const Segment& path, Accept accept,
                         b2Transform Record::*where = &Record::place) {
    const Vec2 offset = path.from - body.position();
    const Vec2 motion = path.to - path.from;
    const Rect start{body.bounds().min + offset, body.bounds().max + offset};
    const Rect swept = start.joined({start.min + motion, start.max + motion});
    std::optional<Hit> nearest;
    bodies.each_part(swept, [&](const Part& part) {
        const Record& other = *part.owner;
        if (relation(body, other) != Relation::collide || body.is_crushed_by(other)) {
            return;
        }
        each_convex_pair(body, offset, part, other.*where, swept, [&](const Convex& own, const Convex& obstacle) {
            const auto met = cast(own, motion, obstacle, own.shape.m_radius + obstacle.shape.m_radius - b2_linearSlop);
            if (!met || (nearest && nearest->distance <= met->distance)) {
                return;
            }
            const bool holds = body.gait.sinking <= 0.0F && glm::dot(met->normal, bodies.up_for(body)) > one_way_facing;
            const Vec2 normal = met->normal == Vec2{} ? -glm::normalize(motion) : met->normal;
            const Hit hit{other.id, other.tag, met->point, normal, met->distance};
            if ((holds || !other.collision.one_way) && accept(*met, other)) {
                nearest = hit;
            }
        });
    });
    return nearest;
}

std::optional<Hit> raycast(const Bodies& bodies, const Segment& ray, const QueryFilter& filter);
void query(const Bodies& bodies, const Rect& area, const QueryFilter& filter, std::vector<BodyId>& found);
void visit_edges(const Bodies& bodies, const Rect& area, const std::function<void(const World::Edge&)>& visit);

} // namespace hooke::physics
