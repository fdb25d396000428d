#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

#include <cstddef>
#include <memory>
#include <string_view>

namespace hooke {

class Typeface;

/// A TrueType or OpenType font at one size, from `GraphicsCache::font`. An empty one is the built-in pixel font.
using Font = std::shared_ptr<const Typeface>;

/// `font`, with the characters that it lacks taken from `fallback`, on the same baseline and line height.
///
/// Either may be empty, for the built-in font, or have a fallback itself. Make it once, and keep it.
Font with_fallback(Font font, Font fallback);

/// Pixels from one line of the built-in font to the next. Its capitals are 7 high.
inline constexpr float built_in_line_height = 11.0F;

/// How text is drawn.
struct TextStyle {
    Color color;              ///< Of the letters.
    float scale = 1.0F;       ///< The built-in font looks best at whole numbers.
    Vec2 align{};             ///< The point of the text that is placed: {0, 0} is its top left, {0.5, 0.5} its centre.
    float wrap = 0.0F;        ///< Lines wider than this are broken, between words if possible. Zero never breaks.
    Color shadow{0, 0, 0, 0}; ///< Of a copy behind the letters, down and to the right.
    float angle = 0.0F;       ///< Degrees clockwise about the placed point.
    Font font;                ///< Empty for the built-in one.
    std::size_t visible = std::string_view::npos; ///< Draws only this many characters, placed as in the whole text.
};

/// The width and height that UTF-8 `text` takes, with its line breaks and wrapping.
Vec2 measure_text(std::string_view text, const TextStyle& style = {});

} // namespace hooke
