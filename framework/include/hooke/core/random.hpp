#pragma once

#include <cstdint>
#include <random>

namespace hooke {

/// Seeded random numbers. Unlike the standard distributions, they are the same with every compiler, as replays need.
class Random {
public:
    /// Starts the sequence that belongs to `seed`.
    explicit Random(std::uint32_t seed) : engine_{seed} {}

    /// A number from `low` to `high`.
    float between(float low, float high) { return low + (high - low) * static_cast<float>(engine_() >> 8U) * 0x1p-24F; }
    /// A whole number from 0 to `count` - 1.
    int below(int count) { return static_cast<int>((std::uint64_t{engine_()} * static_cast<unsigned>(count)) >> 32U); }
    /// True with the given probability.
    bool chance(float probability) { return between(0.0F, 1.0F) < probability; }

private:
    std::mt19937 engine_;
};

} // namespace hooke
