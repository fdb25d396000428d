#include "render/brush.hpp"
#include "render/typeface.hpp"

#include <hooke/render/canvas.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace hooke {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

// Takes the first character off UTF-8 text; zero if there is none.
char32_t take_character(std::string_view& text) {
    if (text.empty()) {
        return 0;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(lead);
    text.remove_prefix(1);
    if (length == 0) {
        return lead == '\t' ? U' ' : char32_t{lead};
    }
    char32_t character = lead & (0x7FU >> length);
    int taken = 1;
    for (; taken < length && !text.empty() && (text.front() & 0xC0) == 0x80; ++taken) {
        character = (character << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    return taken == length && length >= 2 && character <= 0x10FFFF ? character : replacement_character;
}

char32_t first_character(std::string_view text) { return take_character(text); }

// Text in a font, in the font's own pixels.
class Layout {
public:
    explicit Layout(const TextStyle& style)
        : face_{style.font ? style.font.get() : &built_in_typeface()},
          wrap_{style.wrap > 0.0F ? style.wrap / style.scale : std::numeric_limits<float>::infinity()} {}

    const Typeface& face() const { return *face_; }

    // Calls `visitor(character, x)` for each character of a line, and returns its width.
    template <class Visitor>
    float characters(std::string_view line, Visitor visitor) const {
        float pen = 0.0F;
        while (!line.empty()) {
            const char32_t character = take_character(line);
            visitor(character, pen);
            pen += face_->advance(character, first_character(line));
        }
        return pen;
    }

    float width(std::string_view line) const {
        return characters(line, [](char32_t /*character*/, float /*x*/) {});
    }

    // Calls `visitor(line, y)` for each line after wrapping, and returns their height.
    template <class Visitor>
    float lines(std::string_view text, Visitor visitor) const {
        float top = 0.0F;
        for (bool more = !text.empty(); more;) {
            std::string_view paragraph = text.substr(0, text.find('\n'));
            more = paragraph.size() < text.size();
            text.remove_prefix(paragraph.size() + (more ? 1 : 0));
            paragraph.remove_suffix(paragraph.ends_with('\r') ? 1 : 0);
            do {
                visitor(take_line(paragraph), top);
                top += face_->line_height();
            } while (!paragraph.empty());
        }
        return top;
    }

    Vec2 size(std::string_view text) const {
        float widest = 0.0F;
        const float height =
            lines(text, [&](std::string_view line, float /*y*/) { widest = std::max(widest, width(line)); });
        return {widest, height};
    }

private:
    // The number of bytes that fit on a line. One character always does.
    std::size_t fitting(std::string_view paragraph) const {
        float pen = 0.0F;
        for (std::string_view rest = paragraph; !rest.empty();) {
            const std::size_t before = paragraph.size() - rest.size();
            const char32_t character = take_character(rest);
            if (before > 0 && pen + face_->advance(character, 0) > wrap_) {
                return before;
            }
            pen += face_->advance(character, first_character(rest));
        }
        return paragraph.size();
    }

    std::string_view take_line(std::string_view& paragraph) const {
        std::size_t length = std::isinf(wrap_) ? paragraph.size() : fitting(paragraph);
        if (length < paragraph.size()) {
            const std::size_t space = paragraph.rfind(' ', length);
            const std::size_t word_end =
                space == std::string_view::npos ? space : paragraph.find_last_not_of(' ', space);
            length = word_end == std::string_view::npos ? length : word_end + 1;
        }
        const std::string_view line = paragraph.substr(0, length);
        paragraph.remove_prefix(std::min(paragraph.find_first_not_of(' ', length), paragraph.size()));
        return line;
    }

    const Typeface* face_;
    float wrap_;
};

} // namespace

Vec2 measure_text(std::string_view text, const TextStyle& style) { return Layout{style}.size(text) * style.scale; }

void Canvas::text(Vec2 position, std::string_view text, const TextStyle& style) {
    const Layout layout{style};
    const Vec2 size = layout.size(text);
    const Brush brush{*this};
    const float density = brush.scale() * std::abs(style.scale);
    const float reach = (glm::length(size) + 2.0F * layout.face().line_height()) * density;
    if (!pixels_.grown(reach).contains(brush.point(position))) {
        return;
    }
    const Vec2 heading = quick_direction(style.angle);
    const Vec2 axis = heading * style.scale;
    const auto write = [&](Vec2 shift, Color color) {
        layout.lines(text, [&](std::string_view line, float y) {
            const Vec2 start = shift + glm::round(Vec2{0.0F, y} - style.align * Vec2{layout.width(line), size.y});
            layout.characters(line, [&](char32_t character, float x) {
                if (const Glyph glyph = layout.face().glyph(character, density); glyph.frame.page) {
                    const Vec2 corner = start + glyph.offset + Vec2{x, 0.0F};
                    brush.sprite(glyph.frame, position + corner.x * axis + corner.y * perpendicular(axis), heading, {},
                                 Vec2{style.scale}, color);
                }
            });
        });
    };
    if (style.shadow.a != 0) {
        const float drop = std::ceil(layout.face().line_height() / 24.0F);
        write(Vec2{drop}, style.shadow * Color{255, 255, 255, style.color.a});
    }
    write({}, style.color);
}

} // namespace hooke
