#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hooke {

/// How what is drawn mixes with what lies under it. These are the modes of Tiled, and of most painting programs.
enum class Blend : std::uint8_t {
    normal,
    add,      ///< Brightens: fire, sparks and glows.
    multiply, ///< Darkens: shade and stained glass.
    screen,   ///< Brightens, but never past white.
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

/// Tiled's name for each `Blend`, in order.
inline constexpr std::array<std::string_view, 13> blend_names{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};

} // namespace hooke
