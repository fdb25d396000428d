#include "physics/queries.hpp"

#include <algorithm>

namespace hooke::physics {
namespace {

constexpr float least_ray = 0.001F; // px
constexpr int circle_sides = 16;

bool sees(const QueryFilter& filter, const Record& body) {
    return body.tangible() && body.id != filter.except && (body.collision.groups & filter.ignores) == 0 &&
           (filter.sensors || !body.collision.sensor) && (!filter.accepts || filter.accepts(body.tag));
}

template <class Visit>
void each_segment(const b2Shape& shape, Visit visit) {
    if (shape.GetType() == b2Shape::e_edge) {
        const auto& edge = static_cast<const b2EdgeShape&>(shape);
        visit(in_pixels(edge.m_vertex1), in_pixels(edge.m_vertex2));
    } else if (shape.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        for (int corner = 0; corner < polygon.m_count; ++corner) {
            visit(in_pixels(polygon.m_vertices[corner]), in_pixels(polygon.m_vertices[(corner + 1) % polygon.m_count]));
        }
    } else {
        const auto rim = [&](int side) {
            return in_pixels(static_cast<const b2CircleShape&>(shape).m_p) +
                   direction(360.0F * static_cast<float>(side) / circle_sides) * shape.m_radius * pixels_per_metre;
        };
        for (int side = 0; side < circle_sides; ++side) {
            visit(rim(side), rim(side + 1));
        }
    }
}

} // namespace

std::optional<Hit> raycast(const Bodies& bodies, const Segment& ray, const QueryFilter& filter) {
    const float length = glm::distance(ray.from, ray.to);
    if (length < least_ray) {
        return std::nullopt;
    }
    const b2CircleShape dot;
    const Convex tip{dot, {in_metres(ray.from), b2Rot{0.0F}}};
    const Rect span{glm::min(ray.from, ray.to), glm::max(ray.from, ray.to)};
    std::optional<Hit> nearest;
    bodies.each_part_along(ray, [&](const Part& part) {
        const Record& body = *part.owner;
        if (!sees(filter, body)) {
            return -1.0F; // Box2D's word for "go on"
        }
        body.collider.each_convex_near(part, body.to_local(span), [&](const b2Shape& shape) {
            const Convex obstacle{shape, body.place};
            const float surface = body.collider.surface(shape);
            const auto met = cast(tip, ray.to - ray.from, obstacle, surface);
            if (!met || (nearest && nearest->distance <= met->distance)) {
                return;
            }
            const bool began_inside = met->distance == 0.0F && shape.GetType() != b2Shape::e_edge;
            if (!began_inside && (!body.collision.one_way || glm::dot(met->normal, bodies.up()) > one_way_facing)) {
                const Vec2 point = glm::mix(ray.from, ray.to, met->distance / length);
                nearest = Hit{body.id, body.tag, point, met->normal, met->distance};
            }
        });
        return nearest ? nearest->distance / length : 1.0F;
    });
    return nearest;
}

void query(const Bodies& bodies, const Rect& area, const QueryFilter& filter, std::vector<BodyId>& found) {
    const b2Vec2 half = in_metres(area.size() / 2.0F);
    b2PolygonShape box;
    box.SetAsBox(half.x, half.y);
    const Convex probe{box, {in_metres(area.center()), b2Rot{0.0F}}};
    found.clear();
    bodies.each_part(area, [&](const Part& part) {
        const Record& body = *part.owner;
        if (!sees(filter, body)) {
            return;
        }
        bool overlaps = body.collider.encloses(part, body.to_local(area.center()));
        body.collider.each_convex(part, [&](const b2Shape& shape) {
            overlaps = overlaps || overlap(probe, {shape, body.place}, body.collider.surface(shape));
        });
        if (overlaps) {
            found.push_back(body.id);
        }
    });
    std::ranges::sort(found, {}, &BodyId::slot);
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

void visit_edges(const Bodies& bodies, const Rect& area, const std::function<void(const World::Edge&)>& visit) {
    bodies.each_part(area, [&](const Part& part) {
        const Record& body = *part.owner;
        if (!body.tangible()) {
            return;
        }
        body.collider.each_convex(part, [&](const b2Shape& shape) {
            each_segment(shape, [&](Vec2 from, Vec2 to) {
                visit({{body.to_world(from), body.to_world(to)},
                       body.type,
                       body.collision.sensor,
                       body.collision.one_way});
            });
        });
    });
}

} // namespace hooke::physics
