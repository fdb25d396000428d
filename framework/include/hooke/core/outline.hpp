#pragma once

#include <hooke/core/rect.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace hooke {

/// No coordinate of an outline may be further from the origin than this many pixels.
inline constexpr float world_limit = 1.0e7F;

/// A straight piece of an outline.
struct Segment {
    Vec2 from{};
    Vec2 to{};

    /// The point on the segment that is nearest to `point`.
    Vec2 nearest(Vec2 point) const;
};

/// A polygon or, when not closed, a polyline.
struct Outline {
    std::vector<Vec2> points;
    bool closed = true;

    /// The four corners of `rect`, clockwise.
    static Outline box(const Rect& rect);
    /// A polygon that follows the ellipse in `rect` to about a quarter of a pixel, clockwise.
    static Outline ellipse(const Rect& rect);

    /// The number of segments.
    std::size_t segment_count() const;
    /// The segment that starts at `points[index]`.
    Segment segment(std::size_t index) const;
    /// The smallest rectangle that holds every point.
    Rect bounds() const;
    /// The length of all segments.
    float length() const;
    /// The point `distance` along the segments. It stops at a polyline's ends, and goes on round a polygon.
    Vec2 point_at(float distance) const;
    /// How far along the segments the nearest point to `point` lies.
    float distance_along(Vec2 point) const;
    /// The point on the segments that is nearest to `point`.
    Vec2 nearest(Vec2 point) const { return point_at(distance_along(point)); }
    /// Whether a polygon winds round `point`, either way. A polyline contains nothing.
    bool contains(Vec2 point) const;
    /// The area of a polygon: positive when it winds clockwise on screen.
    float signed_area() const;
    /// This outline turned about the origin, then moved by `offset`.
    Outline placed(Vec2 offset, float degrees = 0.0F) const;

    bool operator==(const Outline&) const = default;
};

/// The rims of the area that the polygons cover: clockwise round the outside, anticlockwise round holes.
///
/// The polygons may wind either way, touch, overlap and cross themselves; polylines are ignored. No rim repeats a
/// point or has three in line. Points are rounded to 1/64 px. Throws `Error` for one beyond `world_limit`.
std::vector<Outline> unite(std::span<const Outline> shapes);

} // namespace hooke
