#pragma once

#include <hooke/core/error.hpp>
#include <hooke/core/math.hpp>

#include <gmock/gmock.h>

#include <ostream>
#include <string>

namespace glm {

inline void PrintTo(const vec2& point, std::ostream* out) { *out << '(' << point.x << ", " << point.y << ')'; }

} // namespace glm

namespace hooke::test {

/// Matches a point within `tolerance` px of `expected`.
inline auto is_near(Vec2 expected, float tolerance = 0.01F) {
    return testing::AllOf(testing::Field("x", &Vec2::x, testing::FloatNear(expected.x, tolerance)),
                          testing::Field("y", &Vec2::y, testing::FloatNear(expected.y, tolerance)));
}

/// The message of the `Error` that `action` throws, or "nothing was thrown".
template <class Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "nothing was thrown";
}

} // namespace hooke::test
