#pragma once

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <box2d/b2_collision.h>

#include <string_view>

namespace hooke::physics {

/// A power of two, so that a position survives the round trip.
inline constexpr float pixels_per_metre = 32.0F;

/// The furthest that Box2D moves a body in one step, in px.
inline constexpr float longest_move = b2_maxTranslation * pixels_per_metre;

/// No velocity, spin or acceleration is allowed to be larger, which keeps the solver's sums finite.
inline constexpr float rate_limit = 1.0e6F;

inline b2Vec2 in_metres(Vec2 pixels) { return {pixels.x / pixels_per_metre, pixels.y / pixels_per_metre}; }
inline b2AABB in_metres(const Rect& rect) { return {in_metres(rect.min), in_metres(rect.max)}; }
inline Vec2 in_pixels(b2Vec2 metres) { return Vec2{metres.x, metres.y} * pixels_per_metre; }
inline Vec2 unit_of(b2Vec2 normal) { return {normal.x, normal.y}; }
/// In the place of `b2Rot::GetAngle`, whose last bit depends on the C library.
inline float in_radians(b2Rot turn) { return radians_of({turn.c, turn.s}); }

/// The error for a NaN, which names where most of them come from.
inline Error not_a_number(std::string_view what) {
    return Error{"{} is not a number; look for 0 / 0, or for glm::normalize of zero, which hooke::normalized allows",
                 what};
}

/// `value`, if it lies from `low` to `high`. Otherwise, and for NaN, throws `Error`.
inline float checked(float value, float low, float high, std::string_view what) {
    if (value >= low && value <= high) {
        return value;
    }
    if (std::isnan(value)) {
        throw not_a_number(what);
    }
    throw Error{"{} is {}; it must be from {} to {}", what, value, low, high};
}

/// `vector`, if neither part is further from 0 than `limit`.
inline Vec2 checked(Vec2 vector, float limit, std::string_view what) {
    if (std::abs(vector.x) <= limit && std::abs(vector.y) <= limit) {
        return vector;
    }
    if (std::isnan(vector.x) || std::isnan(vector.y)) {
        throw not_a_number(what);
    }
    throw Error{"{} is ({}, {}); each part must be from {} to {}", what, vector.x, vector.y, -limit, limit};
}

} // namespace hooke::physics
