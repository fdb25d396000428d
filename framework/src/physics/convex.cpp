#include "physics/convex.hpp"

#include <box2d/b2_distance.h>
#include <box2d/b2_edge_shape.h>

namespace hooke::physics {
namespace {

constexpr float grazing = 0.001F; // the cosine below which a motion runs along a surface, not into it
constexpr int most_advances = 20;

struct Gap {
    float width = 0.0F; // m
    Vec2 point{};       // on the second shape's core
    Vec2 normal{};
};

// In metres. Floats coarsen far from the origin.
float tolerance_at(b2Vec2 position) { return 0.0003F + 4.0e-7F * position.Length(); }

// A face gives an exact normal, where the line between two nearly equal points does not.
std::optional<Vec2> face_normal(const b2DistanceProxy& proxy, const b2Rot& turn, int from, int to) {
    const Vec2 face = unit_of(b2Mul(turn, proxy.GetVertex(to) - proxy.GetVertex(from)));
    return face == Vec2{} ? std::nullopt : std::optional{perpendicular(glm::normalize(face))};
}

Gap gap_between(const Convex& first, const Convex& second) {
    b2DistanceInput input{.transformA = first.place, .transformB = second.place, .useRadii = false};
    input.proxyA.Set(&first.shape, 0);
    input.proxyB.Set(&second.shape, 0);
    b2SimplexCache nearest{};
    b2DistanceOutput output{};
    b2Distance(&output, &nearest, &input);
    if (output.distance < tolerance_at(output.pointB)) {
        return {.point = in_pixels(output.pointB)};
    }
    Vec2 normal = unit_of(output.pointA - output.pointB) / output.distance;
    if (nearest.count == 2) {
        const auto face = nearest.indexB[0] != nearest.indexB[1]
                              ? face_normal(input.proxyB, second.place.q, nearest.indexB[0], nearest.indexB[1])
                              : face_normal(input.proxyA, first.place.q, nearest.indexA[0], nearest.indexA[1]);
        normal = face ? *face * std::copysign(1.0F, glm::dot(*face, normal)) : normal;
    }
    return {.width = output.distance, .point = in_pixels(output.pointB), .normal = normal};
}

// The outward normal of an edge, which is solid from that side alone. Zero for any other shape.
Vec2 front_of(const Convex& convex) {
    if (convex.shape.GetType() != b2Shape::e_edge) {
        return {};
    }
    const auto& edge = static_cast<const b2EdgeShape&>(convex.shape);
    return -perpendicular(glm::normalize(unit_of(b2Mul(convex.place.q, edge.m_vertex2 - edge.m_vertex1))));
}

} // namespace

std::optional<Meeting> overlap(const Convex& first, const Convex& second, float reach) {
    const Gap gap = gap_between(first, second);
    return gap.width <= reach ? std::optional{Meeting{gap.point, gap.normal}} : std::nullopt;
}

std::optional<Meeting> cast(Convex moving, Vec2 motion, const Convex& obstacle, float reach) {
    const float length = glm::length(motion);
    if (length == 0.0F) {
        return std::nullopt;
    }
    const Vec2 heading = motion / length;
    const Vec2 front = front_of(obstacle);
    if (front != Vec2{} && glm::dot(front, heading) > -grazing) {
        return std::nullopt;
    }
    const b2Vec2 start = moving.place.p;
    Meeting meeting{.normal = moving.shape.m_radius == 0.0F ? front : Vec2{}}; // a point may start on an edge
    for (int advance = 0; advance < most_advances && meeting.distance <= length; ++advance) {
        moving.place.p = start + in_metres(heading * meeting.distance);
        const Gap gap = gap_between(moving, obstacle);
        meeting.point = gap.point;
        if (gap.width == 0.0F) {
            return meeting;
        }
        meeting.normal = gap.normal;
        const float closing = -glm::dot(gap.normal, heading);
        if (closing < grazing) {
            break;
        }
        if (gap.width - reach < tolerance_at(moving.place.p)) {
            return meeting;
        }
        meeting.distance += (gap.width - reach) / closing * pixels_per_metre;
    }
    return std::nullopt;
}

} // namespace hooke::physics
