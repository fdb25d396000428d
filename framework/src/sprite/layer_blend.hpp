#pragma once

#include <hooke/core/color.hpp>

#include <cstdint>

namespace hooke::aseprite {

/// A layer's blend mode, numbered as in the file.
enum class LayerBlend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

/// `value` times `share` 255ths, rounded as Aseprite does. `value` may be negative.
constexpr int scaled(int value, int share) {
    const int product = value * share + 128;
    return (product + (product >> 8)) >> 8;
}

/// What Aseprite shows for `source` laid over `backdrop`. `opacity` is 0 to 255.
Color blended(Color backdrop, Color source, LayerBlend mode, int opacity);

} // namespace hooke::aseprite
