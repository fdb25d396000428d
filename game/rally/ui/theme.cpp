#include "rally/ui/theme.hpp"

#include <array>

namespace dustline::theme {

using hooke::Rect;
using hooke::Vec2;

void slab(hooke::Canvas& screen, const Rect& rect, hooke::Color color) {
    const Vec2 lean{rect.size().y / 8.0F, 0.0F};
    const Vec2 top_right = Vec2{rect.max.x, rect.min.y} + lean;
    const Vec2 bottom_left = Vec2{rect.min.x, rect.max.y} - lean;
    screen.triangles(std::array{rect.min + lean, top_right, bottom_left, top_right, rect.max - lean, bottom_left},
                     color);
}

void meter(hooke::Canvas& screen, const Rect& rect, float share, hooke::Color color) {
    constexpr int steps = 10;
    const float pitch = rect.size().x / steps;
    for (int step = 0; step < steps; ++step) {
        const Rect cell = Rect::at(rect.min + Vec2{pitch * static_cast<float>(step), 0}, {pitch - 2.0F, rect.size().y});
        slab(screen, cell, step < std::lround(share * steps) ? color : steel.faded(0.5F));
    }
}

void write(hooke::Canvas& screen, Vec2 position, std::string_view text, hooke::TextStyle style) {
    style.shadow = tar;
    screen.text(position, text, style);
}

void headline(hooke::Canvas& screen, Vec2 position, std::string_view text, hooke::Color color, float scale) {
    const hooke::TextStyle style{.color = chalk, .scale = scale, .align = center};
    const Vec2 size{hooke::measure_text(text, style).x + 12.0F * scale, 13.0F * scale};
    slab(screen, Rect::around(position, size), glass);
    for (const float side : {-1.0F, 1.0F}) {
        slab(screen, Rect::around(position + Vec2{side * (size.x / 2.0F + 4.0F), 0}, {8, size.y}), color);
        slab(screen, Rect::around(position + Vec2{side * (size.x / 2.0F + 12.0F), 0}, {3, size.y}), color);
    }
    write(screen, position + Vec2{0, scale / 2.0F}, text, style);
}

} // namespace dustline::theme
