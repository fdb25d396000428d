#pragma once

#include "physics/api/world.hpp"

#include <hooke/camera/camera.hpp>
#include <hooke/render/canvas.hpp>

#include <span>

namespace hooke {

/// The whole number that makes text and lines as large on `screen` as they are on one of 360 pixels.
float mark_scale(const Canvas& screen);

/// Draws the overlay's marks in the world. They keep their size on the screen, whatever the zoom.
class DebugDraw {
public:
    /// Draws on `world`, with lines `scale` screen pixels wide.
    DebugDraw(const Canvas& world, float scale) : world_{world}, scale_{scale} {}

    /// The outlines of the bodies in sight.
    void bodies(const World& physics);
    /// Camera walls.
    void walls(std::span<const WallFace> faces);
    /// A camera's zones, rails and attractors.
    void guides(const Camera& camera);
    /// What a camera did, and the `view` that came of it.
    void report(const CameraReport& report, const View& view);
    /// The way that the view's centre is planned to take, and the view at its end.
    void plan(std::span<const View> views);

private:
    ShapeStyle pen(Color color, float width = 1.0F) const { return {.color = color, .width = width * scale_}; }
    float on_screen(float pixels) const { return pixels * scale_ / world_.view().pose.zoom; }
    void dot(Vec2 point, float radius, Color color);
    void label(Vec2 point, std::string_view text, Color color);
    void wall_ray(const WallRay& cast);

    Canvas world_;
    float scale_;
};

} // namespace hooke
