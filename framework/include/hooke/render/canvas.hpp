#pragma once

#include <hooke/camera/view.hpp>
#include <hooke/render/font.hpp>
#include <hooke/render/render_target.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace hooke {

class Batcher;
class Page;
struct Outline;

/// How a line or a shape is drawn.
struct ShapeStyle {
    Color color;        ///< Of the line, or of the inside if it is filled.
    float width = 1.0F; ///< Of the line, in screen pixels, whatever the zoom.
    bool fill = false;  ///< Paints the inside instead of the rim.
    Blend blend = Blend::normal;
};

/// Where one frame of a sheet is drawn.
struct Stamp {
    Vec2 position{};    ///< Of the sprite's origin.
    float angle = 0.0F; ///< Degrees clockwise.
    int frame = 0;      ///< Such as `SpriteSheet::clip` or `SpriteSheet::frame_at` gives.
};

/// A corner of a shaded triangle.
struct Vertex {
    Vec2 position{};
    Color color;
    Vec2 uv{}; ///< Its place in the frame that the triangle shows, if any, in fractions.
};

/// Something to draw on for one frame: the world through a view, or the plain screen. `Window` makes them.
///
/// Later calls paint over earlier ones. All is batched, clipped to the viewport, and skipped when out of sight.
class Canvas {
public:
    /// Draws with `batcher`, which must outlive it, on `pixels` of `target`, or of the window if that is null.
    Canvas(Batcher& batcher, const View& view, const Rect& pixels, const Page* target);

    /// The view that it draws through. On the screen's canvas that is the identity.
    const View& view() const { return view_; }
    /// The width and height in screen pixels.
    Vec2 size() const { return view_.size; }
    /// The same viewport seen through another view, such as `view().parallax(...)`.
    Canvas through(const View& view) const;
    /// The same viewport in screen pixels from its top left, for one player's HUD on a split screen.
    Canvas flat() const { return through({.pose = {.position = size() / 2.0F}, .size = size()}); }
    /// A canvas on all of `target`, in its own pixels. Use `through` to show the world there.
    Canvas onto(const RenderTarget& target) const;

    /// Replaces the whole viewport with `color`, even if that is translucent.
    void clear(Color color = {0, 0, 0, 0});
    /// Paints the whole viewport, which fades it if `color` is translucent.
    void fill(Color color);
    /// Draws a straight line.
    void line(Vec2 from, Vec2 to, const ShapeStyle& style = {});
    /// Draws a rectangle. Its rim lies inside it.
    void rect(const Rect& rect, const ShapeStyle& style = {});
    /// Draws a circle.
    void circle(Vec2 center, float radius, const ShapeStyle& style = {});
    /// Draws a polygon, which may be concave.
    void polygon(std::span<const Vec2> points, const ShapeStyle& style = {});
    /// Draws a polygon or a polyline.
    void outline(const Outline& outline, const ShapeStyle& style = {});
    /// Fills one triangle for each three corners.
    void triangles(std::span<const Vec2> corners, Color color);
    /// The same, with colours that blend across each triangle. Those that share an edge neither overlap nor gape.
    void triangles(std::span<const Vertex> corners);
    /// The same, with a frame stretched over them and tinted by the colours. Throws `Error` if there is no such frame.
    void triangles(std::span<const Vertex> corners, const SpriteSheet& sheet, int frame = 0);
    /// Draws UTF-8 text. A character that the font lacks shows as a box.
    void text(Vec2 position, std::string_view text, const TextStyle& style = {});
    /// Draws one frame of a sheet. Throws `Error` if there is no such frame.
    void sprite(const SpriteSheet& sheet, const Stamp& stamp, const SpriteStyle& style = {});
    /// Calls `draw(canvas)` on a clear copy of this canvas, and paints that through `shader` with `blend`.
    ///
    /// With an empty shader, it calls `draw` on this canvas itself.
    template <class Draw>
    void with_effect(const Shader& shader, Draw draw, Blend blend = Blend::normal) {
        if (!shader) {
            draw(*this);
            return;
        }
        const std::shared_ptr<const Page> picture = borrow_picture();
        Canvas copy = clear_copy_on(*picture);
        draw(copy);
        paint_through(shader, blend, *picture);
    }
    /// Calls `draw(canvas)`, and keeps only what that draws within a rectangle of the world.
    ///
    /// In a turned view it draws on a clear copy, which is then painted with `blend`.
    template <class Draw>
    void within(const Rect& area, Draw draw, Blend blend = Blend::normal) {
        if (std::optional<Canvas> part = clipped_to(area)) {
            draw(*part);
            return;
        }
        const std::shared_ptr<const Page> picture = borrow_picture();
        Canvas copy = clear_copy_on(*picture);
        draw(copy);
        paint_within(area, blend, *picture);
    }

private:
    friend class DrawContext;

    float line_width(const ShapeStyle& style) const; // in the target's pixels
    std::shared_ptr<const Page> borrow_picture() const;
    Canvas clear_copy_on(const Page& picture) const;
    void paint_through(const Shader& shader, Blend blend, const Page& picture);
    std::optional<Canvas> clipped_to(const Rect& area) const; // nothing if no upright clip will do
    void paint_within(const Rect& area, Blend blend, const Page& picture);

    Batcher* batcher_;
    View view_;
    Rect pixels_;
    Rect clip_ = pixels_;
    const Page* target_;
    Vec2 x_axis_; // one world pixel along x, in the target's pixels
};

} // namespace hooke
