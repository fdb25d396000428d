#pragma once

#include "render/batcher.hpp"

#include <hooke/level/cell.hpp>
#include <hooke/render/canvas.hpp>

#include <array>

namespace hooke {

/// Four corners in order: for a picture, its top left, top right, bottom right and bottom left.
using Quad = std::array<Vec2, 4>;

/// A rectangle's corners, from its top left.
inline Quad corners_of(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

/// Two triangles that show `texels` of a page on `pixels` of a target.
std::array<MeshVertex, 6> triangles_of(const Rect& pixels, const Rect& texels);

/// Where a style puts the origin, in a frame's pixels. The centre stands for the frame's pivot.
inline Vec2 origin_in(const Frame& frame, const SpriteStyle& style) {
    return style.origin * frame.size + (style.origin == Vec2{0.5F} ? frame.pivot_offset : Vec2{});
}

/// How a style places and colours a frame.
inline SpriteLook look_of(const SpriteStyle& style, const Frame& frame) {
    const Vec2 flip{style.flip_x ? -1.0F : 1.0F, style.flip_y ? -1.0F : 1.0F};
    return {origin_in(frame, style), style.scale * flip, style.tint, style.flash};
}

/// The whole pixel that pixel art is drawn on. It is rounded as the camera rounds its target.
inline Vec2 on_grid(Vec2 world) { return glm::floor(world + 0.5F); }

/// A canvas made ready for a run of drawing. It drops what is out of sight.
///
/// Where one world pixel is a whole number of the target's, and upright, art is snapped to those and never filtered.
class DrawContext {
public:
    /// Fills and tiles are drawn with `blend`. It is good until another canvas is drawn on.
    explicit DrawContext(const Canvas& canvas, Blend blend = Blend::normal);

    /// What it draws with.
    Batcher& batcher() const { return *batcher_; }
    /// Where it draws.
    const Pass& pass() const { return pass_; }
    /// The target's pixels to a world pixel.
    float scale() const { return scale_; }
    /// Where a world point is on the target.
    Vec2 point(Vec2 world) const { return pass_.projection.point(world); }
    /// Where a sprite at `world` is drawn.
    Vec2 snapped(Vec2 world) const { return batcher_->pixel_art() ? on_grid(world) : world; }
    /// Whether any of a quad of the target may be in the viewport.
    bool shows(const Quad& quad) const;

    /// Fills a quad of the target.
    void fill(const Quad& corners, Color color) const;
    /// Draws a frame at a world point, and says whether it may show.
    bool sprite(const Frame& frame, Vec2 position, float angle, const SpriteLook& look, Blend blend = Blend::normal,
                const Shader& shader = {}) const;
    /// Draws a frame where a level has placed it, likewise.
    bool tile(const Frame& frame, const Placement& place, Color tint) const;

private:
    template <class Add>
    void add_within(const Rect& box, Blend blend, Add add) const;

    Batcher* batcher_;
    Pass pass_;
    float scale_;
    Blend blend_;
};

} // namespace hooke
