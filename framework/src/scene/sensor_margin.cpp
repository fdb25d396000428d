#include "scene/sensor_margin.hpp"

#include "level/api/classes.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace hooke {
namespace {

constexpr float sensor_margin = 0.75F; // px: more than the gap at which any body rests against the ground

// Each segment is swept by a square, which makes an area of a polyline too.
Outline widened(const Outline& outline) {
    if (outline == Outline::box(outline.bounds())) {
        return Outline::box(outline.bounds().grown(sensor_margin));
    }
    std::vector<Outline> pieces{outline};
    for (std::size_t index = 0; index < outline.segment_count(); ++index) {
        const auto [from, to] = outline.segment(index);
        const Vec2 out = perpendicular(to - from);
        const Vec2 corner{std::copysign(sensor_margin, out.x), std::copysign(sensor_margin, out.y)};
        pieces.push_back({{from + corner, to + corner, to - corner, from - corner}});
        pieces.push_back(Outline::box(Rect{from, from}.grown(sensor_margin)));
    }
    const std::vector<Outline> rims = unite(pieces);
    return rims.empty() ? outline : std::ranges::max(rims, {}, &Outline::signed_area);
}

} // namespace

template <class Thing>
bool SensorMargin::is_ground(const Level& room, const Layer& layer, std::string_view kind, const Thing& thing) const {
    const auto shares_an_outline = [&](std::string_view ground_class) {
        const std::vector<Outline> ground = ClassSearch{room, layer, ground_class, &solid_}.outlines(thing);
        const auto is_in_ground = [&ground](const Outline& own) { return std::ranges::count(ground, own) > 0; };
        return !ground.empty() && std::ranges::any_of(ClassSearch{room, layer, kind}.outlines(thing), is_in_ground);
    };
    return shares_an_outline(solid_class) || shares_an_outline(one_way_class);
}

Outline SensorMargin::for_tiles(const Level& room, const Layer& layer, int row, std::string_view kind,
                                Outline outline) const {
    const Rect box = outline.bounds();
    // A tile that is wider than its cell begins in it, and a shape that strays from its cell has its middle there.
    for (const Vec2 point : {box.min, box.center()}) {
        const Cell cell = layer.cells.at({Level::cell_at(layer, point).x, row});
        if (cell && is_ground(room, layer, kind, cell)) {
            return widened(outline);
        }
    }
    return outline;
}

Shape SensorMargin::for_object(const Level& room, const Layer& layer, const Object& object, Shape shape) const {
    if (shape.kind != Shape::Kind::none && is_ground(room, layer, object.kind, object)) {
        shape.rect = shape.rect.grown(sensor_margin);
        std::erase_if(shape.outlines, [&shape](const Outline& rim) {
            return shape.kind == Shape::Kind::terrain && rim.closed && rim.signed_area() < 0.0F; // a hole
        });
        std::ranges::transform(shape.outlines, shape.outlines.begin(), widened);
    }
    return shape;
}

} // namespace hooke
