#pragma once

#include "render/packer.hpp"

#include <hooke/render/font.hpp>

#include <filesystem>

namespace hooke {

/// The picture of a character. Its lengths are the font's pixels.
struct Glyph {
    Frame frame;
    Vec2 offset{};      ///< Of its top left, from the pen at the top of the line.
    float scale = 1.0F; ///< The font's pixels to one of the frame's.
};

/// The measures and pictures of a font's characters.
class Typeface {
public:
    virtual ~Typeface() = default;

    /// Whether it has a picture of `character`, and not just a box.
    virtual bool has(char32_t character) const = 0;
    /// From the top of a line to the foot of its capitals.
    virtual float baseline() const = 0;
    /// From the top of one line to that of the next.
    virtual float line_height() const = 0;
    /// From the pen before `character` to the pen before `next`, which is zero at a line's end.
    virtual float advance(char32_t character, char32_t next) const = 0;
    /// The picture that suits a target with `density` pixels to one of the font's.
    virtual Glyph glyph(char32_t character, float density) const = 0;
};

/// The built-in pixel font.
const Typeface& built_in_typeface();

/// The font's typeface, or the built-in one.
inline const Typeface& typeface_of(const Font& font) { return font ? *font : built_in_typeface(); }

/// Reads a TrueType or OpenType font, with an em of `size` pixels. Throws `Error`.
Font load_typeface(const std::filesystem::path& file, float size);

} // namespace hooke
