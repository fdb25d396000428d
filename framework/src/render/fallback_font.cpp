#include "render/typeface.hpp"

#include <utility>

namespace hooke {
namespace {

class FallbackFont final : public Typeface {
public:
    FallbackFont(Font first, Font second) : first_{std::move(first)}, second_{std::move(second)} {}

    bool has(char32_t character) const override { return face_for(character).has(character); }
    float line_height() const override { return typeface_of(first_).line_height(); }
    float baseline() const override { return typeface_of(first_).baseline(); }

    // Two fonts have no kerning between them, so a letter of the other is spaced as a blank would be.
    float advance(char32_t character, char32_t next) const override {
        const Typeface& face = face_for(character);
        return face.advance(character, next == 0 || &face_for(next) == &face ? next : U' ');
    }

    Glyph glyph(char32_t character, float density) const override {
        const Typeface& face = face_for(character);
        Glyph found = face.glyph(character, density);
        found.offset.y += baseline() - face.baseline();
        return found;
    }

private:
    const Typeface& face_for(char32_t character) const {
        const bool falls_back = !typeface_of(first_).has(character) && typeface_of(second_).has(character);
        return typeface_of(falls_back ? second_ : first_);
    }

    Font first_;
    Font second_;
};

} // namespace

Font with_fallback(Font font, Font fallback) {
    return std::make_shared<FallbackFont>(std::move(font), std::move(fallback));
}

} // namespace hooke
