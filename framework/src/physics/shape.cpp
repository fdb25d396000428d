#include <hooke/physics/shape.hpp>

#include <utility>

namespace hooke {

Shape Shape::box(Vec2 size, Vec2 center) { return {.kind = Kind::box, .rect = Rect::around(center, size)}; }

Shape Shape::circle(float radius, Vec2 center) { return capsule(Vec2{2.0F * radius}, center); }

Shape Shape::capsule(Vec2 size, Vec2 center) { return {.kind = Kind::capsule, .rect = Rect::around(center, size)}; }

Shape Shape::polygon(Outline outline) { return {.kind = Kind::polygon, .outlines = {std::move(outline)}}; }

Shape Shape::terrain(std::vector<Outline> outlines) { return {.kind = Kind::terrain, .outlines = std::move(outlines)}; }

} // namespace hooke
