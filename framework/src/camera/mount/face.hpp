#pragma once

#include <hooke/camera/walls.hpp>

#include "camera/mount/box.hpp"
#include "camera/mount/tuning.hpp"

namespace hooke {

/// A line that parts a view from a wall. A rectangle and a segment that do not meet have one along a side of either.
struct Separator {
    Vec2 outward{};     ///< From the view towards the wall.
    float depth = 0.0F; ///< How far the view reaches past the line.
    float room = 0.0F;  ///< From the eye to the line.
    bool is_along_wall = true;
};

/// A face of a wall near the view.
struct Face : WallFace {
    Vec2 normal{};        ///< Towards the open side.
    float margin = 0.0F;  ///< To be kept between it and the view, as far as the eye leaves room for that.
    bool of_room = false; ///< It belongs to a `confine` zone, so what lies behind it is no secret.

    /// How far `point` is in front of its line.
    float height_of(Vec2 point) const { return glm::dot(point - from, normal); }
    /// The upright rectangle that holds it.
    Rect bounds() const { return {glm::min(from, to), glm::max(from, to)}; }

    /// The share of the width of `box` that it stands across, seen from the front: 1 if it spans the box.
    float share_of(const Box& box) const {
        const Vec2 along = -perpendicular(normal);
        const float radius = box.radius(along);
        const float start = std::max(glm::dot(from - box.center, along), -radius);
        const float end = std::min(glm::dot(to - box.center, along), radius);
        return std::max(0.0F, end - start) / (2.0F * radius);
    }

    /// The line that `box` is most nearly clear of, among those that leave `eye` on its side.
    /// Each counts as deeper than it is by its `penalty`.
    template <class Penalty>
    Separator separator(const Box& box, Vec2 eye, Penalty penalty) const {
        Separator best{-normal, box.radius(normal) - height_of(box.center), height_of(eye)};
        float least = best.depth + penalty(best) - tuning::touching * box.unit();

        const Vec2 start = box.to_local(from - box.center);
        const Vec2 end = box.to_local(to - box.center);
        const Vec2 seen_from = box.to_local(eye - box.center);
        for (int axis = 0; axis < 2; ++axis) {
            const float way = start[axis] > seen_from[axis] ? 1.0F : -1.0F;
            const float nearest = std::min(way * start[axis], way * end[axis]);
            const Separator line{way * (axis == 0 ? box.right : perpendicular(box.right)), box.half[axis] - nearest,
                                 nearest - way * seen_from[axis], false};
            if (line.room >= 0.0F && line.depth < least && line.depth + penalty(line) < least) {
                least = line.depth + penalty(line);
                best = line;
            }
        }
        best.depth += bulge;
        return best;
    }
    Separator separator(const Box& box, Vec2 eye) const {
        return separator(box, eye, [](const Separator&) { return 0.0F; });
    }

    /// How far beyond `line` the view is to keep. The margin gives way to a target that is inside it.
    float margin_at(const Separator& line, float unit) const {
        return std::clamp(line.room - tuning::eye_clearance * unit, 0.0F, margin);
    }

    /// Whether `box` lies wholly behind its line.
    bool hides(const Box& box) const { return height_of(box.center) <= tuning::snap * box.unit() - box.radius(normal); }

    /// How far `box` would have to move to be clear of it, other than through it. Below zero, it is clear by that much.
    float depth_in(const Box& box) const {
        const Vec2 start = box.to_local(from - box.center);
        const Vec2 end = box.to_local(to - box.center);
        const Vec2 past = box.half - glm::max(glm::min(start, end), -glm::max(start, end));
        return std::min({past.x, past.y, box.radius(normal) - height_of(box.center)}) + bulge;
    }

    /// Whether `box` is on the open side of it, and reaches no more than `tolerance` past it.
    bool is_cleared_by(const Box& box, float tolerance) const { return !hides(box) && depth_in(box) <= tolerance; }
};

} // namespace hooke
