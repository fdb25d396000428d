#pragma once

#include <hooke/core/math.hpp>

#include <cstdint>
#include <vector>

namespace hooke {

/// The corners of a polygon or a polyline in whole steps, so that equal points are equal.
using Ring = std::vector<Int2>;

/// Positive when `b` lies clockwise of `a`.
inline std::int64_t exact_cross(Int2 a, Int2 b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }

/// Drops each point between the ends where a line does not turn.
void straighten(Ring& line);

/// The rims of what the rings wind round, clockwise outside and anticlockwise round holes.
std::vector<Ring> filled(const std::vector<Ring>& rings);

/// About how many steps `filled` will take, which can be the square of the edges. It stops counting after `limit`.
std::size_t filling_effort(const std::vector<Ring>& rings, std::size_t limit);

/// The polylines, with those that meet at their ends made one.
std::vector<Ring> joined_end_to_end(std::vector<Ring> lines);

} // namespace hooke
