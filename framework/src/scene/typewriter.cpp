#include "core/api/utf8.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/canvas.hpp>
#include <hooke/scene/typewriter.hpp>

#include <utility>

namespace hooke {
namespace {

bool is_among(char32_t character, std::u32string_view set) { return set.find(character) != std::u32string_view::npos; }

// The share of a pause that follows a character. The point in "3.5" has none.
float pause_after(char32_t character, std::string_view rest) {
    const bool ends_word = is_among(take_character(rest), U" \n");
    if (is_among(character, U"。！？") || (ends_word && is_among(character, U".!?…"))) {
        return 1.0F;
    }
    return is_among(character, U"、，") || (ends_word && is_among(character, U",;:")) ? 0.5F : 0.0F;
}

} // namespace

Typewriter::Typewriter(std::string text, TypewriterPace pace) : text_{std::move(text)}, pace_{pace} {
    if (const bool possible = pace.speed > 0.0F && pace.pause >= 0.0F; !possible) {
        throw Error{"text cannot appear at {} characters a second with pauses of {} s; give a speed above zero, and a "
                    "pause of zero or more",
                    pace.speed, pace.pause};
    }
}

bool Typewriter::update(float dt) {
    bool wrote = false;
    for (wait_ -= dt; wait_ < 0.0 && !done();) {
        std::string_view rest = std::string_view{text_}.substr(shown_bytes_);
        const char32_t character = take_character(rest);
        shown_bytes_ = text_.size() - rest.size();
        wait_ += 1.0 / pace_.speed + pace_.pause * pause_after(character, rest);
        wrote = wrote || !is_among(character, U" \t\r\n");
    }
    return wrote;
}

void Typewriter::finish() { shown_bytes_ = text_.size(); }

void Typewriter::draw(Canvas& canvas, Vec2 position, TextStyle style) const {
    style.visible = visible();
    canvas.text(position, text_, style);
}

std::size_t Typewriter::visible() const { return count_characters(std::string_view{text_}.substr(0, shown_bytes_)); }

} // namespace hooke
