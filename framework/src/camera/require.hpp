#pragma once

#include <hooke/camera/target.hpp>
#include <hooke/camera/view.hpp>
#include <hooke/core/setting.hpp>

#include <string_view>

// Each throws `Error`, naming `what`, for a value that a camera cannot use.
namespace hooke::require {

/// A finite number from `low` to `high`.
void between(std::string_view what, float value, float low, float high);
/// A finite number that is zero or more.
void amount(std::string_view what, float value);
/// A finite number.
void finite(std::string_view what, float value);
/// A point or vector within `world_limit`.
void point(std::string_view what, Vec2 value);
/// A factor that a zoom can be multiplied by.
void zoom(std::string_view what, float value);
/// A pose whose parts are all usable.
void pose(std::string_view what, const Pose& value);
/// A target whose parts are all usable.
void target(const Target& value);

} // namespace hooke::require
