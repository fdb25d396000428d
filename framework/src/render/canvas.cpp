#include "render/atlas.hpp"
#include "render/draw_context.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>
#include <hooke/render/canvas.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace hooke {
namespace {

constexpr float sharpest_mitre = 0.25F; // 1 + the cosine of the turn; sharper corners are left blunt

// The points on the target, with none the same as the one before.
std::vector<Vec2>& projected(const DrawContext& context, std::span<const Vec2> points, bool closed) {
    std::vector<Vec2>& path = context.batcher().scratch();
    for (const Vec2 point : points) {
        if (const Vec2 next = context.point(point); path.empty() || next != path.back()) {
            path.push_back(next);
        }
    }
    if (closed && path.size() > 1 && path.front() == path.back()) {
        path.pop_back();
    }
    return path;
}

// Segments meet in mitres, so that a translucent line is not painted twice at a corner.
void stroke(const DrawContext& context, std::span<const Vec2> path, bool closed, float width, Color color) {
    const std::size_t count = path.size();
    const std::size_t segments = closed && count > 2 ? count : std::max<std::size_t>(count, 1) - 1;
    const auto normal = [&](std::size_t index) {
        return perpendicular(glm::normalize(path[(index + 1) % count] - path[index]));
    };
    const auto side = [&](Vec2 own, std::size_t neighbour) {
        const Vec2 other = neighbour < segments ? normal(neighbour) : own;
        const float closeness = 1.0F + glm::dot(own, other);
        return (closeness < sharpest_mitre ? own : (own + other) / closeness) * (width / 2.0F);
    };
    for (std::size_t index = 0; index < segments; ++index) {
        const std::size_t next = (index + 1) % count;
        const Vec2 own = normal(index);
        const Vec2 start = side(own, (index + count - 1) % count);
        const Vec2 end = side(own, next);
        context.fill({path[index] - start, path[next] - end, path[next] + end, path[index] + start}, color);
    }
}

// Cuts off one corner after another, choosing each time one that holds no other point.
void fill_polygon(const DrawContext& context, std::vector<Vec2>& path, Color color) {
    float area = 0.0F;
    for (std::size_t index = 2; index < path.size(); ++index) {
        area += cross(path[index - 1] - path[0], path[index] - path[0]);
    }
    if (area < 0.0F) {
        std::ranges::reverse(path);
    }
    for (std::size_t index = 0, tries = 0; path.size() >= 3 && tries < path.size(); index %= path.size()) {
        const Vec2 a = path[(index + path.size() - 1) % path.size()];
        const Vec2 b = path[index];
        const Vec2 c = path[(index + 1) % path.size()];
        const auto inside = [&](Vec2 p) {
            return cross(b - a, p - a) > 0.0F && cross(c - b, p - b) > 0.0F && cross(a - c, p - c) >= 0.0F;
        };
        if (cross(b - a, c - b) >= 0.0F && std::ranges::none_of(path, inside)) {
            context.fill({a, b, c, c}, color);
            path.erase(path.begin() + static_cast<std::ptrdiff_t>(index));
            tries = 0;
        } else {
            ++index;
            ++tries;
        }
    }
}

// Shows `frame` on the triangles, if it has a page.
void add_mesh(const DrawContext& context, std::span<const Vertex> corners, const Frame& frame) {
    const auto on_target = [&](const Vertex& corner) {
        return MeshVertex{context.point(corner.position), Vec2{frame.piece.corner} + corner.uv * frame.size,
                          corner.color};
    };
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const std::array triangle{on_target(corners[0]), on_target(corners[1]), on_target(corners[2])};
        if (context.shows({triangle[0].position, triangle[1].position, triangle[2].position, triangle[2].position})) {
            context.batcher().add_triangles(triangle, frame.page, Blend::normal);
        }
    }
}

} // namespace

Canvas::Canvas(Batcher& batcher, const View& view, const Rect& pixels, const Page* target)
    : batcher_{&batcher}, view_{view}, pixels_{pixels}, target_{target},
      x_axis_{direction(-view.pose.angle) * (view.pose.zoom * pixels.size().x / view.size.x)} {
    if (!is_finite(x_axis_ + view.pose.position + view.size) ||
        std::min({view.pose.zoom, view.size.x, view.size.y}) <= 0.0F) {
        throw Error{"cannot draw a view of {} x {} at ({}, {}), angle {}, zoom {}; its numbers must be finite, and its "
                    "size and zoom above 0",
                    view.size.x,
                    view.size.y,
                    view.pose.position.x,
                    view.pose.position.y,
                    view.pose.angle,
                    view.pose.zoom};
    }
}

Canvas Canvas::through(const View& view) const {
    Canvas other{*batcher_, view, pixels_, target_};
    other.clip_ = clip_;
    return other;
}

Canvas Canvas::onto(const RenderTarget& target) const {
    const Vec2 size = target.size();
    return {
        *batcher_, {.pose = {.position = size / 2.0F}, .size = size}, {{}, size}, target.sheet()->atlas().at(0).page};
}

void Canvas::clear(Color color) {
    const DrawContext context{*this};
    batcher_->gpu().clear(context.pass(), color);
}

void Canvas::fill(Color color) {
    if (color.a == 255) {
        clear(color);
    } else {
        DrawContext{*this}.fill(corners_of(pixels_.grown(1.0F)), color);
    }
}

void Canvas::line(Vec2 from, Vec2 to, const ShapeStyle& style) {
    const DrawContext context{*this, style.blend};
    stroke(context, std::array{context.point(from), context.point(to)}, false, line_width(style), style.color);
}

void Canvas::rect(const Rect& rect, const ShapeStyle& style) {
    const DrawContext context{*this, style.blend};
    const float rim = line_width(style) / context.scale();
    const Rect upright{glm::min(rect.min, rect.max), glm::max(rect.min, rect.max)};
    const bool solid = style.fill || std::min(upright.size().x, upright.size().y) <= 2.0F * rim;
    Quad corners = corners_of(solid ? upright : upright.grown(-rim / 2.0F));
    for (Vec2& corner : corners) {
        corner = context.point(corner);
    }
    if (solid) {
        context.fill(corners, style.color);
    } else {
        stroke(context, corners, true, line_width(style), style.color);
    }
}

void Canvas::circle(Vec2 center, float radius, const ShapeStyle& style) {
    const DrawContext context{*this, style.blend};
    const Vec2 middle = context.point(center);
    const float half_width = style.fill ? 0.0F : line_width(style) / 2.0F;
    const float outer = radius * context.scale() + half_width;
    const float inner = style.fill ? 0.0F : std::max(outer - 2.0F * half_width, 0.0F);
    if (!(outer > 0.0F) || !pixels_.grown(outer).contains(middle)) {
        return;
    }
    const int sides = 4 * static_cast<int>(std::min(2.0F + 1.5F * std::sqrt(outer), 256.0F)); // true to 0.15 px
    Vec2 from{1.0F, 0.0F};
    for (int side = 1; side <= sides; ++side) {
        const Vec2 to = direction(360.0F * static_cast<float>(side % sides) / static_cast<float>(sides));
        context.fill({middle + from * outer, middle + to * outer, middle + to * inner, middle + from * inner},
                     style.color);
        from = to;
    }
}

void Canvas::polygon(std::span<const Vec2> points, const ShapeStyle& style) {
    const DrawContext context{*this, style.blend};
    if (style.fill) {
        fill_polygon(context, projected(context, points, true), style.color);
    } else {
        stroke(context, projected(context, points, true), true, line_width(style), style.color);
    }
}

void Canvas::outline(const Outline& outline, const ShapeStyle& style) {
    if (outline.closed) {
        polygon(outline.points, style);
    } else {
        const DrawContext context{*this, style.blend};
        stroke(context, projected(context, outline.points, false), false, line_width(style), style.color);
    }
}

void Canvas::triangles(std::span<const Vec2> corners, Color color) {
    const DrawContext context{*this};
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const Vec2 last = context.point(corners[2]);
        context.fill({context.point(corners[0]), context.point(corners[1]), last, last}, color);
    }
}

void Canvas::triangles(std::span<const Vertex> corners) { add_mesh(DrawContext{*this}, corners, {}); }

void Canvas::triangles(std::span<const Vertex> corners, const SpriteSheet& sheet, int frame) {
    const Frame& shown = sheet.atlas().at(frame);
    if (shown.next) {
        throw Error{"triangles cannot show a frame of {} x {} pixels; the limit is {} a side", shown.size.x,
                    shown.size.y, page_side - 2};
    }
    add_mesh(DrawContext{*this}, corners, shown);
}

void Canvas::sprite(const SpriteSheet& sheet, const Stamp& stamp, const SpriteStyle& style) {
    const Frame& frame = sheet.atlas().at(stamp.frame);
    const DrawContext context{*this};
    context.sprite(frame, context.snapped(stamp.position), stamp.angle, look_of(style, frame), style.blend,
                   style.shader);
}

float Canvas::line_width(const ShapeStyle& style) const {
    return std::max(style.width * pixels_.size().x / view_.size.x, 1.0F); // a thinner line would have gaps
}

std::shared_ptr<const Page> Canvas::borrow_picture() const {
    return batcher_->borrow_target(glm::max(glm::round(pixels_.max) - glm::round(pixels_.min), 1.0F));
}

Canvas Canvas::clear_copy_on(const Page& picture) const {
    const Vec2 corner = glm::round(pixels_.min);
    Canvas copy{*batcher_, view_, {pixels_.min - corner, pixels_.max - corner}, &picture};
    copy.clear();
    return copy;
}

void Canvas::paint_through(const Shader& shader, Blend blend, const Page& picture) {
    const Vec2 size{picture.size()};
    DrawContext{*this}.batcher().add_triangles(triangles_of(Rect::at(glm::round(pixels_.min), size), {{}, size}),
                                               &picture, blend, shader);
    batcher_->flush(); // which lets go of the picture
}

std::optional<Canvas> Canvas::clipped_to(const Rect& area) const {
    Canvas part = *this;
    if (const Rect seen = view_.bounds(); area.contains(seen.min) && area.contains(seen.max)) {
        return part;
    }
    if (view_.pose.angle != 0.0F) {
        return std::nullopt;
    }
    const DrawContext context{*this};
    const auto pixel = [&](Vec2 point) { return glm::clamp(glm::round(context.point(point)), clip_.min, clip_.max); };
    part.clip_ = {pixel(area.min), pixel(area.max)};
    return part;
}

void Canvas::paint_within(const Rect& area, Blend blend, const Page& picture) {
    const DrawContext context{*this};
    const auto corner = [&, corners = corners_of(area)](std::size_t index) {
        const Vec2 point = context.point(corners.at(index));
        return MeshVertex{point, point - glm::round(pixels_.min)};
    };
    const std::array triangles{corner(0), corner(1), corner(2), corner(0), corner(2), corner(3)};
    batcher_->add_triangles(triangles, &picture, blend);
    batcher_->flush();
}

} // namespace hooke
