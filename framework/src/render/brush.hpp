#pragma once

#include "render/painter.hpp"

#include <hooke/render/canvas.hpp>

#include <cmath>

namespace hooke {

/// `direction`, without a branch or a call, to within 0.000002. It is exact at each quarter turn.
inline Vec2 quick_direction(float degrees) {
    constexpr float rounder = 0x1.8p23F; // adding it leaves no room for a fraction
    const auto whole = [](float number) { return (number + rounder) - rounder; };
    const float halves = whole(degrees * (1.0F / 180.0F));
    const float x = (degrees - 180.0F * halves) * (1.0F / 90.0F); // -1 to 1
    const float xx = x * x;
    const float sine = x * (1.0F + (1.0F - xx) * (0.5707904F + xx * (-0.0750964F + xx * 0.00432351F)));
    const float cosine = (1.0F - xx) * (1.0F + xx * (-0.23369868F + xx * (0.01995316F + xx * -0.00085817F)));
    return Vec2{cosine, sine} * (1.0F - 2.0F * std::abs(halves - 2.0F * whole(halves / 2.0F)));
}

/// A canvas made ready for a run of drawing: it takes the world to the target's pixels, and drops what is out of sight.
///
/// Where one world pixel is a whole number of the target's, and upright, art is snapped to those and never filtered.
class Brush {
public:
    /// Clips to the canvas's viewport. It is good until another canvas is drawn on.
    explicit Brush(const Canvas& canvas);

    /// What it draws with.
    Painter& painter() const { return *painter_; }
    /// The viewport, in the target's pixels.
    const Rect& pixels() const { return pixels_; }
    /// The target's pixels to a world pixel.
    float scale() const { return glm::length(x_axis_); }
    /// Where a world point is on the target.
    Vec2 point(Vec2 world) const { return eye_on_target_ + turned(world - eye_); }
    /// Where a sprite at `world` is drawn. In pixel art that is a whole pixel, rounded as the camera rounds its target.
    Vec2 seat(Vec2 world) const { return painter_->pixel_art() ? glm::floor(world + 0.5F) : world; }

    /// Fills a quad of the target.
    void fill(const Quad& corners, Color color) const {
        if (shows(corners)) {
            painter_->add(corners, nullptr, {}, color, false);
        }
    }

    /// Draws a frame between world points, and says whether it showed. Frames that share corners leave no crack.
    [[gnu::always_inline]] bool tile(const Frame& frame, const Quad& world, Color tint) const {
        const auto on_target = [&](Vec2 corner) { return snapped_eye_ + turned(corner - eye_); };
        const Quad corners{on_target(world[0]), on_target(world[1]), on_target(world[2]), on_target(world[3])};
        const bool seen = pixels_.contains(corners[0]) || shows(corners);
        if (seen) {
            painter_->add(corners, frame.page, frame.uv, tint, !exact_);
        }
        return seen;
    }

    /// Draws a frame with its `origin` on a world point, and says whether it showed.
    ///
    /// `heading` is the direction of its angle. A negative `stretch` mirrors.
    [[gnu::always_inline]] bool sprite(const Frame& frame, Vec2 position, Vec2 heading, Vec2 origin, Vec2 stretch,
                                       Color tint) const {
        const Vec2 axis = turned(heading);
        const Vec2 size = frame.size * stretch;
        const Vec2 across = axis * size.x;
        const Vec2 down = perpendicular(axis) * size.y;
        Vec2 corner = point(position) - origin.x * across - origin.y * down;
        const bool seen =
            pixels_.contains(corner) || shows({corner, corner + across, corner + across + down, corner + down});
        if (seen) {
            if (exact_ && heading.y == 0.0F) {
                corner = snapped(corner);
            }
            painter_->add({corner, corner + across, corner + across + down, corner + down}, frame.page, frame.uv, tint,
                          !exact_);
        }
        return seen;
    }

private:
    // The threshold is off the half, where centred art often lies and rounding errors would make it jitter.
    static Vec2 snapped(Vec2 point) { return glm::floor(point + 0.51F); }

    Vec2 turned(Vec2 vector) const { return vector.x * x_axis_ + vector.y * perpendicular(x_axis_); }

    bool shows(const Quad& quad) const {
        return is_finite(quad[0] + quad[1] + quad[2] + quad[3]) &&
               pixels_.overlaps({glm::min(glm::min(quad[0], quad[1]), glm::min(quad[2], quad[3])),
                                 glm::max(glm::max(quad[0], quad[1]), glm::max(quad[2], quad[3]))});
    }

    Painter* painter_;
    Rect pixels_;
    Vec2 x_axis_;
    bool exact_;
    Vec2 eye_; // a whole world point near the view's centre, from which others are measured without rounding
    Vec2 eye_on_target_{};
    Vec2 snapped_eye_{};
};

/// A style's scale, made negative where it flips.
inline Vec2 stretch_of(const SpriteStyle& style) {
    return style.scale * Vec2{style.flip_x ? -1.0F : 1.0F, style.flip_y ? -1.0F : 1.0F};
}

} // namespace hooke
