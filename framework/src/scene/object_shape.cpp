#include "scene/object_shape.hpp"

#include <algorithm>
#include <iterator>

namespace hooke {
namespace {

bool fills_its_box(const Object& object) {
    return object.shape != Object::Shape::polygon && object.shape != Object::Shape::polyline &&
           (object.shape != Object::Shape::ellipse || std::abs(object.size.x - object.size.y) < 0.01F);
}

Outline convex_hull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair{point.x, point.y}; });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull.end()[-2], point - hull.back()) <= 0.0F) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return {hull};
}

} // namespace

Shape shape_of(std::span<const Object> parts, const Object& whole, Body type) {
    if (const Object& only = parts.front(); parts.size() == 1 && fills_its_box(only)) {
        if (only.size.x == 0.0F || only.size.y == 0.0F) {
            return {};
        }
        const Vec2 center = rotated(only.center() - whole.center(), -whole.angle);
        const bool round = only.shape == Object::Shape::ellipse || only.shape == Object::Shape::capsule;
        return round ? Shape::capsule(only.size, center) : Shape::box(only.size, center);
    }
    std::vector<Outline> outlines;
    for (const Object& part : parts) {
        outlines.push_back(part.outline().placed(-whole.center()).placed({}, -whole.angle));
    }
    if (!whole.tile) {
        return Shape::polygon(std::move(outlines.front()));
    }
    if (type == Body::dynamic) {
        for (Outline& outline : outlines) {
            outline = convex_hull(std::move(outline.points));
        }
        return {.kind = Shape::Kind::polygon, .outlines = std::move(outlines)};
    }
    std::vector<Outline> rims = unite(outlines);
    std::ranges::remove_copy_if(outlines, std::back_inserter(rims), &Outline::closed);
    return Shape::terrain(std::move(rims));
}

Shape shape_of(const Level& level, const Object& object, Body type) {
    std::vector<Object> parts = level.collision_shapes(object);
    std::erase_if(parts, [&](const Object& part) {
        return part.kind != object.kind || (type == Body::dynamic && part.shape == Object::Shape::polyline);
    });
    return shape_of(parts.empty() ? std::span{&object, 1} : std::span<const Object>{parts}, object, type);
}

} // namespace hooke
