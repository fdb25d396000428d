#include "camera/require.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <cmath>

namespace hooke::require {
namespace {

bool is_in_world(Vec2 value) { return std::abs(value.x) <= world_limit && std::abs(value.y) <= world_limit; }

} // namespace

void between(std::string_view what, float value, float low, float high) {
    if (std::isnan(value) || value < low || value > high) {
        throw Error{"{} is {}; give a number from {} to {}", what, value, low, high};
    }
}

void amount(std::string_view what, float value) {
    if (!std::isfinite(value) || value < 0.0F) {
        throw Error{"{} is {}; give a finite number, zero or more", what, value};
    }
}

void finite(std::string_view what, float value) {
    if (!std::isfinite(value)) {
        throw Error{"{} is {}; give a finite number", what, value};
    }
}

void point(std::string_view what, Vec2 value) {
    if (!is_in_world(value)) {
        throw Error{"{} is ({}, {}); give numbers within {} of zero", what, value.x, value.y, world_limit};
    }
}

void zoom(std::string_view what, float value) { between(what, value, 0.001F, 1000.0F); }

void pose(std::string_view what, const Pose& value) {
    if (!is_in_world(value.position) || !std::isfinite(value.angle) || !std::isfinite(value.zoom) ||
        value.zoom <= 0.0F) {
        throw Error{"{} is at ({}, {}) with angle {} and zoom {}; give finite numbers, and a zoom above zero",
                    what,
                    value.position.x,
                    value.position.y,
                    value.angle,
                    value.zoom};
    }
}

void target(const Target& value) {
    point("the way that a camera's target falls", value.down);
    point("the position of the camera's target", value.position);
    finite("the speed of the camera's target", glm::length(value.velocity));
    finite("the angle of the camera's target", value.angle);
    point("the input of the camera's target", value.input.value_or(Vec2{}));
}

} // namespace hooke::require
