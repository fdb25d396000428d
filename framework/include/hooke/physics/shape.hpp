#pragma once

#include <hooke/core/outline.hpp>

#include <vector>

namespace hooke {

/// What a body is made of, in pixels from the body's position. `World::create` checks it.
struct Shape {
    /// Which of the functions below made it.
    enum class Kind { none, box, capsule, polygon, terrain };

    Kind kind = Kind::none;
    Rect rect;                     ///< Of a box or a capsule.
    std::vector<Outline> outlines; ///< Of a polygon or terrain.

    /// A rectangle.
    static Shape box(Vec2 size, Vec2 center = {});
    /// A disc.
    static Shape circle(float radius, Vec2 center = {});
    /// A rectangle whose shorter sides are half circles.
    static Shape capsule(Vec2 size, Vec2 center = {});
    /// A polygon, wound either way, or a polyline that is solid from both sides. A dynamic body's must be convex.
    static Shape polygon(Outline outline);
    /// Any number of polylines, and of rims as `unite` winds them. Not for a dynamic body.
    static Shape terrain(std::vector<Outline> outlines);
};

} // namespace hooke
