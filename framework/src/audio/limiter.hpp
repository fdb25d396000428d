#pragma once

#include <hooke/core/math.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace hooke {

/// Turns the mix down just before it would clip, and slowly up again, so that waves keep their shape.
class Limiter {
public:
    /// The loudest sample that comes out. The rest is room for the system's own resampling.
    static constexpr float ceiling = 0.98F;
    /// How many frames late the sound comes out: under 3 ms.
    static constexpr std::size_t delay = 128;

    /// Limits the next stretch of the mix, in place.
    void apply(std::span<Vec2> frames);

private:
    static constexpr std::size_t ramp = delay / 2; // frames over which the gain moves in a straight line

    void plan_ramp();

    std::array<Vec2, delay> waiting_{};
    std::size_t oldest_ = 0;
    float gain_from_ = 1.0F;
    float gain_to_ = 1.0F;
};

} // namespace hooke
