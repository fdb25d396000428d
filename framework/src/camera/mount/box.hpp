#pragma once

#include <hooke/camera/view.hpp>
#include <hooke/core/outline.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace hooke {

/// A view as a rectangle in the world.
struct Box {
    Vec2 center{};
    Vec2 half{1.0F};        ///< Half the width and height.
    Vec2 right{1.0F, 0.0F}; ///< The way that the screen's x axis points.

    /// What `view` shows.
    static Box of(const View& view) {
        return {view.pose.position, view.size / (2.0F * view.pose.zoom), direction(view.pose.angle)};
    }

    /// The length that those in `tuning` are shares of.
    float unit() const { return std::min(half.x, half.y); }
    /// A world vector, measured along the box's axes.
    Vec2 to_local(Vec2 vector) const { return {glm::dot(vector, right), cross(right, vector)}; }
    /// The inverse of `to_local`.
    Vec2 to_world(Vec2 local) const { return local.x * right + local.y * perpendicular(right); }
    /// The direction in which a side faces, in the order of `Side`.
    Vec2 outward(std::size_t side) const {
        return (side < 2 ? right : perpendicular(right)) * (side % 2 == 0 ? -1.0F : 1.0F);
    }
    /// How far the box reaches from its centre in a direction of length 1.
    float radius(Vec2 way) const { return glm::dot(glm::abs(to_local(way)), half); }
    /// How far it reaches past `point` in that direction.
    float reach(Vec2 point, Vec2 way) const { return glm::dot(center - point, way) + radius(way); }
    /// The upright rectangle that holds it.
    Rect bounds() const { return Rect::around(center, 2.0F * Vec2{radius({1.0F, 0.0F}), radius({0.0F, 1.0F})}); }

    /// The centre, moved as little as will put it between `low` and `high` from `point`, along the box's axes.
    Vec2 center_within(Vec2 point, Vec2 low, Vec2 high) const {
        const Vec2 offset = to_local(center - point);
        return center + to_world(glm::clamp(offset, low, high) - offset);
    }
    /// The point of the box that is nearest to `point`.
    Vec2 nearest(Vec2 point) const { return Box{point, {}, right}.center_within(center, -half, half); }
    /// Whether `point` is inside, or within `tolerance` of that.
    bool contains(Vec2 point, float tolerance = 0.0F) const {
        const Vec2 offset = glm::abs(to_local(point - center)) - tolerance;
        return offset.x <= half.x && offset.y <= half.y;
    }

    /// The part of `segment` that is inside. It has no length if none is.
    Segment clip(const Segment& segment) const {
        const Vec2 start = to_local(segment.from - center);
        const Vec2 along = to_local(segment.to - segment.from);
        float enters = 0.0F;
        float leaves = 1.0F;
        for (int axis = 0; axis < 2; ++axis) {
            if (along[axis] != 0.0F) {
                const float edge = std::copysign(half[axis], along[axis]);
                enters = std::max(enters, (-edge - start[axis]) / along[axis]);
                leaves = std::min(leaves, (edge - start[axis]) / along[axis]);
            } else if (std::abs(start[axis]) > half[axis]) {
                return {};
            }
        }
        return enters < leaves
                   ? Segment{glm::mix(segment.from, segment.to, enters), glm::mix(segment.from, segment.to, leaves)}
                   : Segment{};
    }
};

/// The one of `points`, which must not be empty, that lies furthest along `way`.
inline Vec2 outermost(std::span<const Vec2> points, Vec2 way) {
    return std::ranges::max(points, {}, [way](Vec2 point) { return glm::dot(point, way); });
}

} // namespace hooke
