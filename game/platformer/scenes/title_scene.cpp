#include "platformer/scenes/title_scene.hpp"

#include "platformer/scenes/backdrop.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/level_scene.hpp"
#include "platformer/ui/options.hpp"
#include "platformer/ui/theme.hpp"

#include <hooke/core/clock.hpp>

namespace coil {

TitleScene::TitleScene(hooke::Context& context)
    : Scene{context}, main_{*this,
                            {{"Play", [this] { play(0); }},
                             {"Levels", [this] { shown_ = &levels_; }},
                             {"Options", [this] { shown_ = &options_; }},
                             {"Quit", [this] { scenes().quit(); }}}},
      levels_{*this, level_items(), [this] { shown_ = &main_; }},
      options_{options_menu(*this, [this] { shown_ = &main_; })} {
    set_backdrop(*this, "start", "idle");
}

void TitleScene::update(float /*dt*/) { shown_->update(); }

void TitleScene::draw_hud(hooke::Canvas& screen) {
    const hooke::Vec2 middle = screen.size() / 2.0F;
    const auto bob = static_cast<float>(3.0 * std::sin(2.0 * time()));
    screen.sprite(*assets().sheet("sprites/logo.png"), {.position = middle + hooke::Vec2{0, bob - 108}});

    const hooke::Vec2 below_logo = middle + hooke::Vec2{0, shown_->height() / 2.0F - 26.0F};
    if (shown_ == &main_) {
        main_.draw_panel(screen, below_logo, 124);
    } else {
        shown_->draw_panel(screen, below_logo, shown_ == &options_ ? options_width : 340);
    }
    theme::label(screen, {middle.x, screen.size().y - 12.0F},
                 "Move: arrows or stick     Jump: Space or A     Pause: Esc or Start",
                 {.color = theme::paper, .align = theme::center});
}

std::vector<Menu::Item> TitleScene::level_items() {
    std::vector<Menu::Item> items;
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        const auto best = best_time(saved(), stage);
        Menu::Item item{.label = stage_title(assets(), stage), .note = [] { return "Locked"; }};
        if (is_unlocked(saved(), stage)) {
            item.pick = [this, stage] { play(stage); };
            item.note = [best] { return best ? hooke::clock_text(*best) : "New"; };
        }
        items.push_back(std::move(item));
    }
    items.push_back({"Back", [this] { shown_ = &main_; }});
    return items;
}

void TitleScene::play(std::size_t stage) { scenes().fade().reset<LevelScene>(stage_course(stage)); }

} // namespace coil
