#include "platformer/ui/theme.hpp"

namespace coil::theme {

using hooke::Vec2;

void plate(hooke::Canvas& screen, const hooke::Rect& rect, hooke::Color color) {
    const hooke::ShapeStyle filled{.color = color, .fill = true};
    const Vec2 min = glm::round(rect.min);
    const Vec2 max = glm::round(rect.max);
    screen.rect({{min.x + 1, min.y}, {max.x - 1, min.y + 1}}, filled);
    screen.rect({{min.x, min.y + 1}, {max.x, max.y - 1}}, filled);
    screen.rect({{min.x + 1, max.y - 1}, {max.x - 1, max.y}}, filled);
}

void panel(hooke::Canvas& screen, const hooke::Rect& rect) {
    plate(screen, hooke::Rect::at(rect.min + Vec2{0, 4}, rect.size()).grown(1), ink.faded(0.35F));
    plate(screen, rect.grown(1), ink);
    plate(screen, rect, gold);
    plate(screen, {rect.min + Vec2{0, 1}, rect.max}, brass);
    plate(screen, rect.grown(-3), ink);
    plate(screen, rect.grown(-4), night);
    const hooke::Rect rivets = rect.grown(-8.5F);
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        plate(screen, hooke::Rect::around(glm::mix(rivets.min, rivets.max, corner), {3, 3}), slate);
    }
}

void label(hooke::Canvas& screen, Vec2 position, std::string_view text, const hooke::TextStyle& style) {
    hooke::TextStyle rim = style;
    rim.color = {ink.r, ink.g, ink.b, style.color.a};
    for (const Vec2 offset : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{-1, 1}, Vec2{1, 1}, Vec2{0, 2}}) {
        screen.text(position + offset, text, rim);
    }
    screen.text(position, text, style);
}

void heading(hooke::Canvas& screen, Vec2 position, std::string_view text, float scale) {
    hooke::TextStyle style{.color = ember, .scale = scale, .align = center};
    for (const Vec2 offset : {Vec2{-1, 0}, Vec2{0, 0}, Vec2{-1, 2}, Vec2{0, 2}}) {
        label(screen, position + offset, text, style);
    }
    style.color = gold;
    screen.text(position - Vec2{1, 0}, text, style); // twice, for weight
    screen.text(position, text, style);
}

void icon(hooke::Canvas& screen, const hooke::SpriteSheet& sheet, std::string_view clip, Vec2 position, double seconds,
          hooke::Color tint) {
    screen.sprite(sheet, {.position = position, .frame = sheet.frame_at(sheet.clip(clip), seconds)}, {.tint = tint});
}

} // namespace coil::theme
