#include "core/api/utf8.hpp"
#include "render/draw_context.hpp"
#include "render/line_break.hpp"
#include "render/typeface.hpp"

#include <hooke/render/canvas.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace hooke {
namespace {

char32_t take_shown(std::string_view& text) {
    const char32_t character = take_character(text);
    return character == '\t' ? U' ' : character;
}

char32_t first_character(std::string_view text) { return take_shown(text); }

// Text in a font, in the font's own pixels.
class Layout {
public:
    explicit Layout(const TextStyle& style)
        : face_{&typeface_of(style.font)},
          wrap_{style.wrap > 0.0F ? style.wrap / style.scale : std::numeric_limits<float>::infinity()} {}

    const Typeface& face() const { return *face_; }

    // Calls `visitor(character, x)` for each character of a line, and returns its width.
    template <class Visitor>
    float characters(std::string_view line, Visitor visitor) const {
        float pen = 0.0F;
        while (!line.empty()) {
            const char32_t character = take_shown(line);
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
    // The number of bytes that go on a line: up to the last break that fits, or else all that fit, and at least one
    // character.
    std::size_t fitting(std::string_view paragraph) const {
        float pen = 0.0F;
        std::size_t last_break = 0;
        char32_t previous = 0;
        for (std::string_view rest = paragraph; !rest.empty();) {
            const std::size_t before = paragraph.size() - rest.size();
            const char32_t character = take_shown(rest);
            last_break = before > 0 && may_break_between(previous, character) ? before : last_break;
            if (before > 0 && pen + face_->advance(character, 0) > wrap_) {
                return last_break > 0 ? last_break : before;
            }
            pen += face_->advance(character, first_character(rest));
            previous = character;
        }
        return paragraph.size();
    }

    std::string_view take_line(std::string_view& paragraph) const {
        const std::size_t length = std::isinf(wrap_) ? paragraph.size() : fitting(paragraph);
        const std::string_view line = paragraph.substr(0, length);
        paragraph.remove_prefix(std::min(paragraph.find_first_not_of(' ', length), paragraph.size()));
        return line;
    }

    const Typeface* face_;
    float wrap_;
};

// Letters that are neither snapped nor filtered lose rows and columns, unless they begin on a pixel of the target.
Vec2 legible(Vec2 position, const DrawContext& context) {
    const Projection& projection = context.pass().projection;
    if (!context.pass().nearest || projection.exact) {
        return position;
    }
    const Vec2 shift = on_grid(context.point(position)) - context.point(position);
    return position + Vec2{glm::dot(shift, projection.axis), glm::dot(shift, perpendicular(projection.axis))} /
                          glm::dot(projection.axis, projection.axis);
}

} // namespace

Vec2 measure_text(std::string_view text, const TextStyle& style) { return Layout{style}.size(text) * style.scale; }

void Canvas::text(Vec2 position, std::string_view text, const TextStyle& style) {
    const Layout layout{style};
    const Vec2 size = layout.size(text);
    const DrawContext context{*this};
    const float density = context.scale() * std::abs(style.scale);
    const float reach = (glm::length(size) + 2.0F * layout.face().line_height()) * density;
    if (!pixels_.grown(reach).contains(context.point(position))) {
        return;
    }
    const Vec2 origin = legible(position, context);
    const Vec2 axis = direction(style.angle) * style.scale;
    const char* const visible_end = text.data() + first_characters(text, style.visible).size();
    const auto write = [&](Vec2 shift, Color color) {
        layout.lines(text, [&](std::string_view line, float y) {
            const Vec2 start = shift + glm::round(Vec2{0.0F, y} - style.align * Vec2{layout.width(line), size.y});
            const auto visible = static_cast<std::size_t>(std::max<std::ptrdiff_t>(visible_end - line.data(), 0));
            layout.characters(line.substr(0, visible), [&](char32_t character, float x) {
                if (const Glyph glyph = layout.face().glyph(character, density); glyph.frame.page) {
                    const Vec2 corner = start + glyph.offset + Vec2{x, 0.0F};
                    context.sprite(glyph.frame, origin + corner.x * axis + corner.y * perpendicular(axis), style.angle,
                                   {.scale = Vec2{style.scale * glyph.scale}, .tint = color});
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
