#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>

namespace hooke {

/// A point or a direction, in pixels, with y down.
using Vec2 = glm::vec2;

/// Whole pixels, or a cell of a grid.
using Int2 = glm::ivec2;

/// The unit vector that points `degrees` clockwise from the x axis.
inline Vec2 direction(float degrees) { return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))}; }

/// The radians clockwise from the x axis to `vector`.
inline float radians_of(Vec2 vector) {
    // Releases of the C library round atan2f differently, which is enough to send a replay astray.
    return static_cast<float>(std::atan2(static_cast<double>(vector.y), static_cast<double>(vector.x)));
}

/// The degrees clockwise from the x axis to `vector`.
inline float angle_of(Vec2 vector) { return glm::degrees(radians_of(vector)); }

/// `vector` turned a quarter clockwise.
inline Vec2 perpendicular(Vec2 vector) { return {-vector.y, vector.x}; }

/// `vector` turned clockwise.
inline Vec2 rotated(Vec2 vector, float degrees) {
    const Vec2 turn = direction(degrees);
    return turn.x * vector + turn.y * perpendicular(vector);
}

/// Positive when `b` lies clockwise of `a`.
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// The turn from one angle to another by the shorter arc: -180 to 180 degrees.
inline float shorter_arc(float from, float to) { return std::remainder(to - from, 360.0F); }

/// `vector` at length 1. Zero stays zero, where `glm::normalize` would give NaN.
inline Vec2 normalized(Vec2 vector) {
    const float length = glm::length(vector);
    return length == 0.0F ? Vec2{} : vector / length;
}

/// `vector`, shortened to `length` if it is longer.
inline Vec2 limited(Vec2 vector, float length) {
    const float full = glm::length(vector);
    return full > length ? vector * (length / full) : vector;
}

/// `value` moved towards `goal` by at most `step`.
inline float approach(float value, float goal, float step) { return glm::clamp(goal, value - step, value + step); }

/// `value` moved straight towards `goal` by at most `step`.
inline Vec2 approach(Vec2 value, Vec2 goal, float step) {
    return glm::distance(value, goal) <= step ? goal : value + limited(goal - value, step);
}

/// Whether neither part is infinite or NaN.
inline bool is_finite(Vec2 vector) { return std::isfinite(vector.x) && std::isfinite(vector.y); }

} // namespace hooke
