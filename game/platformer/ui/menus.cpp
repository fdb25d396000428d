#include "platformer/ui/menus.hpp"

#include "platformer/ui/theme.hpp"

#include <hooke/scene/scene.hpp>

namespace coil {
namespace {

using hooke::Rect;
using hooke::Vec2;

constexpr float label_indent = 27.0F; // room for the coin
constexpr float value_indent = 8.0F;

void draw_panel(hooke::Canvas& screen, const hooke::MenuPanel& panel) {
    theme::panel(screen, panel.rect.grown(14));
    theme::heading(screen, panel.title_center, panel.title);
}

void draw_gauge(hooke::Canvas& screen, const Rect& gauge, float value) {
    constexpr int steps = 10;
    for (int step = 0; step < steps; ++step) {
        const Rect cell = Rect::at(gauge.min + Vec2{8 * step + 2, 0}, {6, 12});
        theme::plate(screen, cell, step < std::lround(value * steps) ? theme::mint : theme::ink);
    }
}

void draw_row(hooke::Canvas& screen, const hooke::MenuRow& row) {
    const float y = row.rect.center().y;
    if (row.selected) {
        theme::plate(screen, row.rect.grown(-1), theme::slate);
        theme::icon(screen, *row.scene.assets().sheet("sprites/items.tsx"), "coin", {row.rect.min.x + 13, y},
                    row.scene.time());
    }
    const hooke::Color resting = row.enabled ? theme::mist : theme::slate;
    theme::label(screen, {row.rect.min.x + label_indent, y + 1}, row.label,
                 {.color = row.selected ? theme::paper : resting, .scale = 2, .align = theme::left});
    theme::label(screen, {row.rect.max.x - value_indent, y + 1}, row.note,
                 {.color = row.enabled ? theme::mint : resting, .scale = 2, .align = theme::right});
    if (row.gauge) {
        draw_gauge(screen, row.gauge_rect, *row.gauge);
    }
}

void play_sound(hooke::Audio& audio, hooke::Menu::Event event) {
    using Event = hooke::Menu::Event;
    audio.play(event == Event::picked ? "sounds/menu_pick.wav" : "sounds/menu_move.wav",
               {.pitch = event == Event::went_back ? 0.75F : 1.0F});
}

} // namespace

hooke::MenuDef menu_def() {
    return {.style = {.text = theme::mist,
                      .accent = theme::gold,
                      .highlight = theme::ink,
                      .panel = theme::night,
                      .backdrop = theme::ink.faded(0.55F),
                      .indent = label_indent,
                      .value_indent = value_indent,
                      .min_width = 180,
                      .zoom = 1.0F,
                      .draw_panel = draw_panel,
                      .draw_row = draw_row,
                      .play_sound = play_sound}};
}

hooke::MenuDef card_menu_def() {
    hooke::MenuDef def = menu_def();
    def.style.draw_panel = [](hooke::Canvas& /*screen*/, const hooke::MenuPanel& /*panel*/) {};
    return def;
}

} // namespace coil
