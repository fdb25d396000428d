#pragma once

#include <hooke/core/math.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// The corners of a polygon or a polyline in whole steps, so that equal points are equal.
using Ring = std::vector<Int2>;

/// Positive when `b` lies clockwise of `a`.
inline std::int64_t exact_cross(Int2 a, Int2 b) { return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x; }

/// Drops each point between the ends where a line does not turn.
void straighten(Ring& line);

/// The most times that the edges of shapes which are united may cross.
inline constexpr std::size_t max_crossings = 250'000;

/// The rims of what the rings wind round, clockwise outside and anticlockwise round holes, in n log n time.
///
/// Each crossing of two edges is taken off `crossings_left`. There is no answer if that is not enough.
std::optional<std::vector<Ring>> filled(std::span<const Ring> rings, std::size_t& crossings_left);

} // namespace hooke
