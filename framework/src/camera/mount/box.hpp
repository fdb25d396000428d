#pragma once

#include <hooke/camera/view.hpp>

#include <array>
#include <cstddef>
#include <limits>

namespace hooke {

/// A distance for each side of a view, in the order of `Side`: opposite sides are neighbours.
using Sides = std::array<float, 4>;

inline constexpr float unlimited = std::numeric_limits<float>::infinity();
inline constexpr Sides no_limits{unlimited, unlimited, unlimited, unlimited};

/// A view as a rectangle in the world.
struct Box {
    explicit Box(const View& view)
        : center{view.pose.position}, half{view.size / (2.0F * view.pose.zoom)}, right{direction(view.pose.angle)} {}

    /// A world vector, measured along the box's axes.
    Vec2 to_local(Vec2 vector) const { return {glm::dot(vector, right), cross(right, vector)}; }
    /// The inverse of `to_local`.
    Vec2 to_world(Vec2 local) const { return local.x * right + local.y * perpendicular(right); }
    /// The direction in which a side faces.
    Vec2 outward(std::size_t side) const {
        return (side < 2 ? right : perpendicular(right)) * (side % 2 == 0 ? -1.0F : 1.0F);
    }
    /// From the centre to a side.
    float half_towards(std::size_t side) const { return side < 2 ? half.x : half.y; }
    /// How far the box reaches from its centre in a direction of length 1.
    float radius(Vec2 way) const { return glm::dot(glm::abs(to_local(way)), half); }
    /// How far it reaches past `point` in that direction.
    float reach(Vec2 point, Vec2 way) const { return glm::dot(center - point, way) + radius(way); }
    /// The centre, moved as little as will put it between `low` and `high` from `point`, along the box's axes.
    Vec2 center_within(Vec2 point, Vec2 low, Vec2 high) const {
        const Vec2 offset = to_local(center - point);
        return center + to_world(glm::clamp(offset, low, high) - offset);
    }
    /// The centre, moved as little as will bring `point` inside.
    Vec2 center_showing(Vec2 point) const { return center_within(point, -half, half); }
    /// Whether `point` is inside, or within `tolerance` of that.
    bool contains(Vec2 point, float tolerance = 0.0F) const {
        const Vec2 offset = glm::abs(to_local(point - center)) - tolerance;
        return offset.x <= half.x && offset.y <= half.y;
    }

    Vec2 center;
    Vec2 half;  ///< Half the width and height.
    Vec2 right; ///< The way that the screen's x axis points.
};

} // namespace hooke
