#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hooke {

/// An sRGB colour with straight alpha. The default is opaque white, which tints nothing.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// The opaque colour 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
                static_cast<std::uint8_t>(hex)};
    }

    /// This colour with its alpha multiplied by `opacity`, 0 to 1.
    constexpr Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.0F, 1.0F))};
    }

    /// This colour tinted by another.
    constexpr Color operator*(Color tint) const {
        const auto times = [](int left, int right) { return static_cast<std::uint8_t>((left * right + 127) / 255); };
        return {times(r, tint.r), times(g, tint.g), times(b, tint.b), times(a, tint.a)};
    }

    bool operator==(const Color&) const = default;
};

/// Reads `#rrggbb` or `#aarrggbb`, with or without the `#`.
std::optional<Color> parse_color(std::string_view text);

} // namespace hooke
