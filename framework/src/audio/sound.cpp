#include "audio/sound.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace hooke {
namespace {

// A windowed sinc filter, which reads this many frames on either side.
constexpr std::ptrdiff_t filter_reach = 6;
constexpr std::size_t filter_phases = 1024;
using Taps = std::array<float, 2 * filter_reach>;

double sinc(double x) { return x == 0.0 ? 1.0 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x); }

double blackman(double x) {
    return 0.42 + 0.5 * std::cos(std::numbers::pi * x) + 0.08 * std::cos(2 * std::numbers::pi * x);
}

Taps taps_for(double between) {
    Taps taps{};
    for (double distance = between + filter_reach - 1; float& tap : taps) {
        tap = static_cast<float>(sinc(distance) * blackman(distance / filter_reach));
        distance -= 1.0;
    }
    const float sum = std::reduce(taps.begin(), taps.end());
    for (float& tap : taps) {
        tap /= sum;
    }
    return taps;
}

const Taps& tabled_taps(double between) {
    static const auto table = [] {
        std::array<Taps, filter_phases> phases{};
        for (std::size_t phase = 0; phase < filter_phases; ++phase) {
            phases[phase] = taps_for((static_cast<double>(phase) + 0.5) / filter_phases);
        }
        return phases;
    }();
    return table[static_cast<std::size_t>(between * filter_phases)];
}

} // namespace

Vec2 Sound::at(double position, bool looping) const {
    const std::ptrdiff_t length = std::ssize(frames);
    const auto frame = [&](std::ptrdiff_t index) {
        if (index >= 0 && index < length) {
            return frames[static_cast<std::size_t>(index)];
        }
        return looping ? frames[static_cast<std::size_t>((index % length + length) % length)] : Vec2{};
    };
    const auto whole = static_cast<std::ptrdiff_t>(position);
    const double between = position - static_cast<double>(whole);
    if (between == 0.0) {
        return frame(whole);
    }
    Vec2 sum{};
    for (std::ptrdiff_t index = whole - filter_reach + 1; const float tap : tabled_taps(between)) {
        sum += tap * frame(index++);
    }
    return sum;
}

} // namespace hooke
