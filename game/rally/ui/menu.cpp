#include "rally/ui/menu.hpp"

#include "rally/ui/theme.hpp"

namespace dustline {

void Menu::update() {
    using Event = hooke::Menu::Event;
    if (const Event event = choices_.update(scene_.input()); event != Event::none) {
        scene_.audio().play("sounds/count.wav", {.volume = 0.4F, .pitch = event == Event::picked ? 3.0F : 2.25F});
    }
}

void Menu::draw(hooke::Canvas& screen, hooke::Vec2 top_left, float width) const {
    using hooke::Vec2;
    for (std::size_t index = 0; index < choices_.items().size(); ++index) {
        const hooke::Menu::Item& item = choices_.items()[index];
        const bool selected = index == choices_.cursor();
        const auto row = hooke::Rect::at(top_left + Vec2{0, 27 * index}, {width, 24});
        const hooke::Color ink = selected ? theme::tar : theme::chalk;
        const Vec2 end{row.max.x - 12.0F, row.center().y};

        theme::slab(screen, row, selected ? theme::sun : theme::glass);
        screen.text({row.min.x + 14, end.y + 1}, item.label, {.color = ink, .scale = 2, .align = theme::left});
        if (item.gauge) {
            theme::meter(screen, {end - Vec2{90, 6}, end + Vec2{0, 6}}, item.gauge(), ink);
        } else if (item.note) {
            screen.text(end + Vec2{0, 1}, item.note(), {.color = ink, .scale = 2, .align = theme::right});
        }
    }
}

} // namespace dustline
