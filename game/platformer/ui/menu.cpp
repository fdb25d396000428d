#include "platformer/ui/menu.hpp"

#include "platformer/ui/theme.hpp"

namespace coil {
namespace {

using hooke::Rect;
using hooke::Vec2;

constexpr float row_height = 24.0F;
constexpr int gauge_steps = 10;

void draw_gauge(hooke::Canvas& screen, Vec2 right, float value) {
    for (int step = 0; step < gauge_steps; ++step) {
        const Vec2 center = right - Vec2{static_cast<float>(gauge_steps - step) * 8.0F - 5.0F, 0.0F};
        const bool lit = step < std::lround(value * gauge_steps);
        theme::plate(screen, Rect::around(center, {6, 12}), lit ? theme::mint : theme::ink);
    }
}

} // namespace

Menu::Menu(hooke::Scene& scene, std::vector<Item> items, std::function<void()> back)
    : scene_{scene}, choices_{std::move(items), std::move(back)} {}

void Menu::update() {
    using Event = hooke::Menu::Event;
    if (const Event event = choices_.update(scene_.input()); event == Event::picked) {
        scene_.audio().play("sounds/menu_pick.wav");
    } else if (event != Event::none) {
        scene_.audio().play("sounds/menu_move.wav", {.pitch = event == Event::went_back ? 0.75F : 1.0F});
    }
}

float Menu::height() const { return row_height * static_cast<float>(choices_.items().size()); }

void Menu::draw(hooke::Canvas& screen, Vec2 top_center, float width) const {
    for (std::size_t index = 0; index < choices_.items().size(); ++index) {
        const Vec2 corner = top_center + Vec2{-width / 2.0F, row_height * static_cast<float>(index)};
        draw_row(screen, Rect::at(corner, {width, row_height}), choices_.items()[index], index == choices_.cursor());
    }
}

void Menu::draw_panel(hooke::Canvas& screen, Vec2 center, float width, std::string_view heading) const {
    const float head = heading.empty() ? 0.0F : 34.0F;
    const Rect inside = Rect::around(center, {width, head + height()});
    theme::panel(screen, inside.grown(14));
    theme::heading(screen, {center.x, inside.min.y + 14}, heading);
    draw(screen, {center.x, inside.min.y + head}, width);
}

void Menu::draw_row(hooke::Canvas& screen, const Rect& row, const Item& item, bool selected) const {
    const float y = row.center().y;
    if (selected) {
        theme::plate(screen, row.grown(-1), theme::slate);
        theme::icon(screen, *scene_.assets().sheet("sprites/items.tsx"), "coin", {row.min.x + 13, y}, scene_.time());
    }
    const hooke::Color resting = item.is_live() ? theme::mist : theme::slate;
    const hooke::Color color = selected ? theme::paper : resting;
    theme::label(screen, {row.min.x + 27, y + 1}, item.label, {.color = color, .scale = 2, .align = theme::left});
    if (item.gauge) {
        draw_gauge(screen, {row.max.x - 8, y}, item.gauge());
    } else if (item.note) {
        theme::label(screen, {row.max.x - 8, y + 1}, item.note(),
                     {.color = item.is_live() ? theme::mint : resting, .scale = 2, .align = theme::right});
    }
}

} // namespace coil
