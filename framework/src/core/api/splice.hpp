#pragma once

#include <hooke/core/outline.hpp>

#include <span>
#include <vector>

namespace hooke {

/// An edge of a rim, which knows the ways that its neighbours go.
struct LinkedEdge : Segment {
    Vec2 before{}; ///< A point on the edge that leads to `from`.
    Vec2 after{};  ///< A point on the edge that leaves `to`.
};

/// The edges of rims, and of polylines there and back again.
std::vector<LinkedEdge> linked_edges(std::span<const Outline> outlines);

/// Whether any of a segment lies in `area` or on its border.
bool touches(const Segment& segment, const Rect& area);

/// The edges that take the place of `old`, which all touch `area`: the same outside it, and those of `fresh` inside.
///
/// Where both cross the border along one line, the two halves become one edge. So if the two agree round the border,
/// the result has no joint there, and `fresh` need be right only in and just round the area.
std::vector<LinkedEdge> spliced(std::span<const LinkedEdge> old, const Rect& area, std::span<const LinkedEdge> fresh);

} // namespace hooke
