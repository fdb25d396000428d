#pragma once

#include <hooke/core/rect.hpp>

#include <glm/mat3x3.hpp>

#include <array>

namespace hooke {

/// Where a camera is, or is asked to be.
struct Pose {
    Vec2 position{};    ///< The world point at the centre of the screen.
    float angle = 0.0F; ///< Degrees that the view is turned clockwise in the world.
    float zoom = 1.0F;  ///< Screen pixels to a world pixel.

    bool operator==(const Pose&) const = default;
};

/// The part of the world that a screen shows. Drawing, culling, parallax and picking all use its one matrix.
struct View {
    Pose pose;
    Vec2 size{640.0F, 360.0F}; ///< Of the screen, in screen pixels.
    float overhang = 0.0F;     ///< World pixels by which the view reaches past a wall. What lies there is masked.

    /// World to screen: translate by minus the position, turn back by the angle, zoom, and move to the screen's centre.
    glm::mat3 matrix() const;
    /// Screen to world.
    glm::mat3 inverse() const;
    /// Where a world point appears.
    Vec2 to_screen(Vec2 world) const { return Vec2{matrix() * glm::vec3{world, 1.0F}}; }
    /// The world point under a screen point.
    Vec2 to_world(Vec2 screen) const { return Vec2{inverse() * glm::vec3{screen, 1.0F}}; }
    /// The screen's corners in the world, clockwise from its top left.
    std::array<Vec2, 4> corners() const;
    /// The upright world rectangle that holds the corners.
    Rect bounds() const;
    /// The view of a layer that scrolls `factor` times as fast, and lines up with the world at `origin`.
    View parallax(Vec2 factor, Vec2 origin = {}) const;
};

} // namespace hooke
