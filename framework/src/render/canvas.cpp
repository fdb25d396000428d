#include "render/atlas.hpp"
#include "render/brush.hpp"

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
std::vector<Vec2>& projected(const Brush& brush, std::span<const Vec2> points, bool closed) {
    std::vector<Vec2>& path = brush.painter().scratch();
    for (const Vec2 point : points) {
        if (const Vec2 next = brush.point(point); path.empty() || next != path.back()) {
            path.push_back(next);
        }
    }
    if (closed && path.size() > 1 && path.front() == path.back()) {
        path.pop_back();
    }
    return path;
}

// Segments meet in mitres, so that a translucent line is not painted twice at a corner.
void stroke(const Brush& brush, std::span<const Vec2> path, bool closed, float width, Color color) {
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
        brush.fill({path[index] - start, path[next] - end, path[next] + end, path[index] + start}, color);
    }
}

// Cuts off one corner after another, choosing each time one that holds no other point.
void fill_polygon(const Brush& brush, std::vector<Vec2>& path, Color color) {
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
            brush.fill({a, b, c, c}, color);
            path.erase(path.begin() + static_cast<std::ptrdiff_t>(index));
            tries = 0;
        } else {
            ++index;
            ++tries;
        }
    }
}

} // namespace

Canvas::Canvas(Painter& painter, const View& view, const Rect& pixels)
    : painter_{&painter}, view_{view}, pixels_{pixels},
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

void Canvas::fill(Color color) { Brush{*this}.fill(corners_of(pixels_.grown(1.0F)), color); }

void Canvas::line(Vec2 from, Vec2 to, const ShapeStyle& style) {
    const Brush brush{*this};
    stroke(brush, std::array{brush.point(from), brush.point(to)}, false, line_width(style), style.color);
}

void Canvas::rect(const Rect& rect, const ShapeStyle& style) {
    const Brush brush{*this};
    const float rim = line_width(style) / brush.scale();
    const Rect upright{glm::min(rect.min, rect.max), glm::max(rect.min, rect.max)};
    const bool solid = style.fill || std::min(upright.size().x, upright.size().y) <= 2.0F * rim;
    Quad corners = corners_of(solid ? upright : upright.grown(-rim / 2.0F));
    for (Vec2& corner : corners) {
        corner = brush.point(corner);
    }
    if (solid) {
        brush.fill(corners, style.color);
    } else {
        stroke(brush, corners, true, line_width(style), style.color);
    }
}

void Canvas::circle(Vec2 center, float radius, const ShapeStyle& style) {
    const Brush brush{*this};
    const Vec2 middle = brush.point(center);
    const float half_width = style.fill ? 0.0F : line_width(style) / 2.0F;
    const float outer = radius * brush.scale() + half_width;
    const float inner = style.fill ? 0.0F : std::max(outer - 2.0F * half_width, 0.0F);
    if (!(outer > 0.0F) || !pixels_.grown(outer).contains(middle)) {
        return;
    }
    const int sides = 4 * static_cast<int>(std::min(2.0F + 1.5F * std::sqrt(outer), 256.0F)); // true to 0.15 px
    Vec2 from{1.0F, 0.0F};
    for (int side = 1; side <= sides; ++side) {
        const Vec2 to = quick_direction(360.0F * static_cast<float>(side) / static_cast<float>(sides));
        brush.fill({middle + from * outer, middle + to * outer, middle + to * inner, middle + from * inner},
                   style.color);
        from = to;
    }
}

void Canvas::polygon(std::span<const Vec2> points, const ShapeStyle& style) {
    const Brush brush{*this};
    if (style.fill) {
        fill_polygon(brush, projected(brush, points, true), style.color);
    } else {
        stroke(brush, projected(brush, points, true), true, line_width(style), style.color);
    }
}

void Canvas::outline(const Outline& outline, const ShapeStyle& style) {
    if (outline.closed) {
        polygon(outline.points, style);
    } else {
        const Brush brush{*this};
        stroke(brush, projected(brush, outline.points, false), false, line_width(style), style.color);
    }
}

void Canvas::triangles(std::span<const Vec2> corners, Color color) {
    const Brush brush{*this};
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const Vec2 last = brush.point(corners[2]);
        brush.fill({brush.point(corners[0]), brush.point(corners[1]), last, last}, color);
    }
}

void Canvas::triangles(std::span<const Vertex> corners) {
    const Brush brush{*this};
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const auto on_target = [&](const Vertex& corner) { return Vertex{brush.point(corner.position), corner.color}; };
        painter_->add({on_target(corners[0]), on_target(corners[1]), on_target(corners[2])});
    }
}

void Canvas::sprite(const SpriteSheet& sheet, const Stamp& stamp, const SpriteStyle& style) {
    const Brush brush{*this};
    brush.sprite(sheet.atlas().at(stamp.frame), brush.seat(stamp.position), quick_direction(stamp.angle), style.origin,
                 stretch_of(style), style.tint);
}

float Canvas::line_width(const ShapeStyle& style) const {
    return std::max(style.width * pixels_.size().x / view_.size.x, 1.0F); // a thinner line would have gaps
}

} // namespace hooke
