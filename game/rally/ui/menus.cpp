#include "rally/ui/menus.hpp"

#include "rally/ui/theme.hpp"

#include <hooke/audio/audio.hpp>

namespace dustline {
namespace {

constexpr float label_indent = 14.0F;
constexpr float value_indent = 12.0F;

void draw_panel(hooke::Canvas& screen, const hooke::MenuPanel& panel) {
    if (!panel.title.empty()) {
        theme::headline(screen, panel.title_center, panel.title, theme::sun);
    }
}

void draw_row(hooke::Canvas& screen, const hooke::MenuRow& row) {
    const hooke::Color letters = row.selected ? theme::tar : theme::chalk;
    const hooke::Vec2 middle = row.rect.center();
    theme::slab(screen, hooke::Rect::around(middle, {row.rect.size().x, 24}), row.selected ? theme::sun : theme::glass);
    screen.text({row.rect.min.x + label_indent, middle.y + 1}, row.label,
                {.color = letters, .scale = 2, .align = theme::left});
    screen.text({row.rect.max.x - value_indent, middle.y + 1}, row.note,
                {.color = letters, .scale = 2, .align = theme::right});
    if (row.gauge) {
        theme::meter(screen, row.gauge_rect, *row.gauge, letters);
    }
}

void play_sound(hooke::Audio& audio, hooke::Menu::Event event) {
    audio.play("sounds/count.wav", {.volume = 0.4F, .pitch = event == hooke::Menu::Event::picked ? 3.0F : 2.25F});
}

} // namespace

hooke::MenuDef menu_def() {
    return {.style = {.text = theme::chalk,
                      .accent = theme::sun,
                      .highlight = theme::glass,
                      .panel = theme::tar,
                      .backdrop = theme::tar.faded(0.6F),
                      .row_height = 26,
                      .title_height = 48,
                      .padding = 4,
                      .indent = label_indent,
                      .value_indent = value_indent,
                      .gauge_width = 90,
                      .min_width = 260,
                      .zoom = 1.0F,
                      .draw_panel = draw_panel,
                      .draw_row = draw_row,
                      .play_sound = play_sound},
            .actions = {{"accelerate"}, {"brake"}, {"left", "Steer left"}, {"right", "Steer right"}, {"drift"}}};
}

} // namespace dustline
