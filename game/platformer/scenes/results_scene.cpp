#include "platformer/scenes/results_scene.hpp"

#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/ending_scene.hpp"
#include "platformer/scenes/pause_scene.hpp"
#include "platformer/ui/menus.hpp"
#include "platformer/ui/theme.hpp"

#include <hooke/core/clock.hpp>

namespace coil {
namespace {

constexpr hooke::Vec2 card_anchor{0.785F, 0.5F}; // in shares of the screen
constexpr float card_drop = 8.0F;
constexpr float card_width = 210.0F;
constexpr float line_height = 20.0F;

} // namespace

ResultsScene::ResultsScene(hooke::Context& context, const Result& result)
    : Scene{context}, result_{result}, best_{result.stage ? best_time(saved(), *result.stage) : std::nullopt},
      height_{46.0F + line_height * (best_ ? 5.0F : 4.0F) +
              menu_def().style.row_height * static_cast<float>(choices().size())},
      menus_{*this,
             card_menu_def(),
             {.anchor = card_anchor, .offset = {0, card_drop + height_ / 2.0F}, .align = {0.5F, 1}}} {
    menus_.push({.items = choices(), .width = card_width});
}

void ResultsScene::update(float dt) { menus_.update(dt); }

void ResultsScene::draw_hud(hooke::Canvas& screen) {
    const float slide = 1.0F - glm::smoothstep(0.0F, 0.3F, static_cast<float>(time()));
    hooke::View shifted = screen.view();
    shifted.pose.position.x -= std::round(0.5F * slide * screen.size().x);
    hooke::Canvas sliding = screen.through(shifted);
    draw_card(sliding);
}

void ResultsScene::draw_card(hooke::Canvas& screen) const {
    const hooke::Vec2 middle = glm::round(card_anchor * screen.size()) + hooke::Vec2{0, card_drop};
    const auto card = hooke::Rect::around(middle, {card_width, height_});
    theme::panel(screen, card.grown(14));
    theme::heading(screen, {middle.x, card.min.y + 14}, result_.is_best ? "New record!" : "Finished!");

    float y = card.min.y + 46.0F;
    const auto line = [&](std::string_view name, std::string_view value, bool perfect) {
        theme::label(screen, {card.min.x + 8, y}, name, {.color = theme::mist, .scale = 2, .align = theme::left});
        theme::label(screen, {card.max.x - 8, y}, value,
                     {.color = perfect ? theme::gold : theme::paper, .scale = 2, .align = theme::right});
        y += line_height;
    };
    const auto count = [&](std::string_view name, Count things) {
        line(name, fmt::format("{}/{}", things.found, things.total), things.found == things.total);
    };
    line("Time", hooke::clock_text(result_.tally.seconds), result_.is_best);
    if (best_) {
        line("Best", hooke::clock_text(*best_), false);
    }
    count("Coins", result_.tally.coins);
    count("Gems", result_.tally.gems);
    line("Mishaps", fmt::format("{}", result_.tally.deaths), result_.tally.deaths == 0);
    menus_.draw(screen);
}

std::vector<hooke::Menu::Item> ResultsScene::choices() {
    std::vector<hooke::Menu::Item> items{{"Play again", [this] { scenes().fade().restart(); }},
                                         leave_item(*this, result_.stage.has_value())};
    if (result_.stage) {
        items.insert(items.begin(), {"Continue", [this] { go_on(); }});
    }
    return items;
}

void ResultsScene::go_on() {
    if (const std::size_t next = *result_.stage + 1; next <= works_stage) {
        go_to_stage(*this, next);
    } else {
        scenes().fade(1.5F).reset<EndingScene>();
    }
}

} // namespace coil
