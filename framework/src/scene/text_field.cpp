#include "core/api/utf8.hpp"

#include <hooke/input/input.hpp>
#include <hooke/render/canvas.hpp>
#include <hooke/scene/text_field.hpp>

#include <cmath>

namespace hooke {
namespace {

bool is_printable(char32_t character) {
    return character >= ' ' && (character < 0x7F || character > 0x9F) && character != replacement_character;
}

} // namespace

TextField::TextField(std::string_view text, std::size_t max_length) : max_length_{max_length} { insert(text); }

TextField::Event TextField::update(const Input& input) {
    using Kind = InputEvent::Kind;
    const std::string before = input.events().empty() ? std::string{} : text_;
    for (const InputEvent& event : input.events()) {
        switch (event.kind) {
        case Kind::text: insert(event.text); break;
        case Kind::backspace: erase(previous(), cursor_); break;
        case Kind::forward_delete: erase(cursor_, next()); break;
        case Kind::left: cursor_ = previous(); break;
        case Kind::right: cursor_ = next(); break;
        case Kind::home: cursor_ = 0; break;
        case Kind::end: cursor_ = text_.size(); break;
        case Kind::enter: return Event::entered;
        case Kind::escape: return Event::cancelled;
        default: break;
        }
    }
    if (input.captured() == Capture::text) { // before that, it is the press which opened the field
        if (input.pressed_by_anyone("confirm")) {
            return Event::entered;
        }
        if (input.pressed_by_anyone("back")) {
            return Event::cancelled;
        }
    }
    input.capture(Capture::text);
    return !input.events().empty() && text_ != before ? Event::edited : Event::none;
}

void TextField::draw(Canvas& canvas, Vec2 position, TextStyle style, double seconds) const {
    style.wrap = 0.0F;
    canvas.text(position, text_, style);
    if (std::fmod(seconds, 1.0) < 0.6) {
        const Vec2 size{measure_text(text_, style).x, measure_text(" ", style).y};
        const float x = measure_text(std::string_view{text_}.substr(0, cursor_), style).x + style.scale / 2.0F;
        const auto placed = [&](float y) { return position + rotated(Vec2{x, y} - style.align * size, style.angle); };
        canvas.line(placed(0.0F), placed(size.y), {.color = style.color, .width = style.scale});
    }
}

void TextField::insert(std::string_view text) {
    for (std::size_t length = count_characters(text_); !text.empty() && length < max_length_;) {
        const std::string_view bytes = first_characters(text, 1);
        if (is_printable(take_character(text))) {
            text_.insert(cursor_, bytes);
            cursor_ += bytes.size();
            ++length;
        }
    }
}

void TextField::erase(std::size_t from, std::size_t to) {
    text_.erase(from, to - from);
    cursor_ = from;
}

std::size_t TextField::previous() const {
    const std::string_view before = std::string_view{text_}.substr(0, cursor_);
    return before.empty() ? 0 : first_characters(before, count_characters(before) - 1).size();
}

std::size_t TextField::next() const {
    return cursor_ + first_characters(std::string_view{text_}.substr(cursor_), 1).size();
}

} // namespace hooke
