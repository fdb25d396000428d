#pragma once

#include <hooke/core/math.hpp>

#include <concepts>
#include <functional>
#include <optional>
#include <utility>

namespace hooke {

/// What a camera needs to know about the thing that it follows.
struct Target {
    Vec2 position{};
    Vec2 velocity{};             ///< Pixels a second.
    float angle = 0.0F;          ///< Degrees clockwise from the x axis to the way it faces.
    std::optional<Vec2> input{}; ///< The way the player steers it, in the world, up to length 1. Leads the look-ahead.
    bool on_ground = false;      ///< For platform snapping.
    unsigned teleports = 0;      ///< A change in this count cuts the camera.
    Vec2 down{};                 ///< The way that it falls, for platform snapping. Zero means down the screen.
    Vec2 to_middle{};            ///< From `position`, which may be at its feet, to the middle of its body.
};

/// Something that can describe itself to a camera, as an `Entity` can.
template <class T>
concept Followable = requires(const T& thing) {
    { thing.camera_target() } -> std::convertible_to<std::optional<Target>>;
};

/// Where a camera gets a `Target` from, once a tick. An empty answer means that the target is gone.
class TargetSource {
public:
    /// Asks a copy of a handle, such as an `Entity`.
    template <Followable Handle>
    TargetSource(Handle handle) : ask_{[handle = std::move(handle)] { return handle.camera_target(); }} {}

    /// Asks an object of the game's own, which must outlive the camera's use of it. Null is always gone.
    template <Followable Object>
    TargetSource(const Object* object)
        : ask_{[object]() -> std::optional<Target> {
              return object ? std::optional<Target>{object->camera_target()} : std::nullopt;
          }} {}

    /// Asks a function.
    template <std::invocable Function>
    TargetSource(Function function) : ask_{std::move(function)} {}

    /// The target as it is now.
    std::optional<Target> operator()() const { return ask_(); }

private:
    std::function<std::optional<Target>()> ask_;
};

/// Names one of a camera's targets.
enum class TargetId : unsigned {};

} // namespace hooke
