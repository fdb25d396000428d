#pragma once

#include <hooke/core/math.hpp>

namespace hooke {

/// An upright rectangle.
struct Rect {
    Vec2 min{}; ///< The top left corner.
    Vec2 max{}; ///< The bottom right corner.

    /// The rectangle of `size` that hangs from `top_left`.
    static Rect at(Vec2 top_left, Vec2 size) { return {top_left, top_left + size}; }
    /// The rectangle of `size` about `center`.
    static Rect around(Vec2 center, Vec2 size) { return {center - size / 2.0F, center + size / 2.0F}; }

    /// Width and height.
    Vec2 size() const { return max - min; }
    /// The middle.
    Vec2 center() const { return (min + max) / 2.0F; }
    /// Whether `point` is inside or on the edge.
    bool contains(Vec2 point) const { return overlaps({point, point}); }
    /// Whether the two overlap or touch.
    bool overlaps(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    /// This rectangle with each side moved out by `margin`.
    Rect grown(float margin) const { return {min - margin, max + margin}; }
    /// The smallest rectangle that holds both.
    Rect joined(const Rect& other) const { return {glm::min(min, other.min), glm::max(max, other.max)}; }

    bool operator==(const Rect&) const = default;
};

} // namespace hooke
