#include "platformer/scenes/ending_scene.hpp"

#include "platformer/effects.hpp"
#include "platformer/scenes/backdrop.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/pause_scene.hpp"
#include "platformer/ui/menus.hpp"
#include "platformer/ui/theme.hpp"

#include <hooke/core/clock.hpp>

namespace coil {

using hooke::Vec2;

EndingScene::EndingScene(hooke::Context& context)
    : Scene{context}, menus_{*this, card_menu_def(), {.offset = {100, 105}, .align = {0.5F, 1}}} {
    menus_.push({.items = {leave_item(*this, true)}, .width = 320});
    float total = 0.0F;
    for (std::size_t stage = 0; stage <= works_stage; ++stage) {
        lines_.push_back({stage_title(assets(), stage), best_time(saved(), stage).value_or(0.0F)});
        total += lines_.back().seconds;
    }
    lines_.push_back({"Total", total});

    const Vec2 hero = set_backdrop(*this, "start", "cheer").position();
    timers().every(0.45F, [this, hero] {
        emit(hero + Vec2{random().between(-80, 300), random().between(-170, -70)}, effects::fireworks);
    });
}

void EndingScene::update(float dt) { menus_.update(dt); }

void EndingScene::draw_hud(hooke::Canvas& screen) {
    const Vec2 middle = screen.size() / 2.0F;
    theme::heading(screen, middle - Vec2{0, 132}, "The End", 5);
    theme::plate(screen, hooke::Rect::around(middle - Vec2{0, 93}, {376, 24}), theme::ink.faded(0.6F));
    theme::label(screen, middle - Vec2{0, 92}, "The clock ticks again, and Coil is home.",
                 {.color = theme::paper, .scale = 2, .align = theme::center});

    const auto card = hooke::Rect::around(middle + Vec2{100, 33}, {320, 144});
    theme::panel(screen, card.grown(14));
    float y = card.min.y + 12.0F;
    for (const Line& line : lines_) {
        const hooke::Color color = &line == &lines_.back() ? theme::gold : theme::mist;
        theme::label(screen, {card.min.x + 8, y}, line.name, {.color = color, .scale = 2, .align = theme::left});
        theme::label(screen, {card.max.x - 8, y}, line.seconds > 0.0F ? hooke::clock_text(line.seconds) : "-",
                     {.color = color, .scale = 2, .align = theme::right});
        y += 22.0F;
    }
    menus_.draw(screen);
}

} // namespace coil
