#pragma once

#include <hooke/core/math.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>

namespace hooke {

/// A game's state in a few bytes, by which a replay knows that it still repeats the game.
///
/// Whole numbers and text must repeat exactly. Measures are summed, each with a weight of its own, so that the last
/// bits of a float, which another compiler may round differently, do not count as a difference.
struct StateHash {
    std::uint64_t exact = 0; ///< The hash of the whole numbers and text.
    glm::dvec2 sum{};        ///< The weighted sum of the measures.
    double phase = 0.0;      ///< Gives the next measure its weight.

    /// Adds a count, a switch or an index.
    template <std::integral Whole>
    void add(Whole number) {
        exact = (exact ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15U + 1U;
        exact ^= exact >> 29U;
    }
    /// Adds text.
    void add(std::string_view text);
    /// Adds a measure, in which a difference of 0.1 matters.
    void add(double measure) { add(Vec2{measure, 0.0}); }
    /// Adds a point, in pixels.
    void add(Vec2 point);

    /// Whether both come from the same state, to within rounding.
    bool matches(const StateHash& other) const;
};

} // namespace hooke
