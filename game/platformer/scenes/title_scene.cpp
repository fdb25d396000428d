#include "platformer/scenes/title_scene.hpp"

#include "platformer/scenes/backdrop.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/ui/menus.hpp"
#include "platformer/ui/theme.hpp"

#include <hooke/core/clock.hpp>
#include <hooke/input/rebinding.hpp>
#include <hooke/scene/pause_menu.hpp>

namespace coil {
namespace {

// The logo stands in the place of each page's title.
hooke::MenuDef untitled_menu_def() {
    hooke::MenuDef def = menu_def();
    def.style.title_height = 0;
    return def;
}

} // namespace

TitleScene::TitleScene(hooke::Context& context)
    : Scene{context}, menus_{*this, untitled_menu_def(), {.offset = {0, -26}, .align = {0.5F, 0}}} {
    menus_.push({.items = {{"Play", [this] { go_to_stage(*this, 0); }},
                           {"Levels", [this] { menus_.push(levels_page()); }},
                           {"The Works", [this] { go_to_stage(*this, works_stage); }},
                           menus_.link("Options", hooke::options_page),
                           {"Quit", [this] { scenes().quit(); }}},
                 .width = 144});
    set_backdrop(*this, "start", "idle");
}

void TitleScene::update(float dt) { menus_.update(dt); }

void TitleScene::draw_hud(hooke::Canvas& screen) {
    const hooke::Vec2 middle = screen.size() / 2.0F;
    const auto bob = static_cast<float>(3.0 * std::sin(2.0 * time()));
    screen.sprite(*assets().sheet("sprites/logo.png"), {.position = middle + hooke::Vec2{0, bob - 108}});
    menus_.draw(screen);
    if (menus_.size() == 1) {
        theme::label(screen, {middle.x, screen.size().y - 12.0F}, controls_hint(),
                     {.color = theme::paper, .align = theme::center});
    }
}

hooke::MenuPage TitleScene::levels_page() {
    hooke::MenuPage page{.items = {menus_.back_item()}, .width = 340};
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        const auto best = best_time(saved(), stage);
        hooke::Menu::Item item{.label = stage_title(assets(), stage), .note = [] { return "Locked"; }};
        if (is_unlocked(saved(), stage)) {
            item.pick = [this, stage] { go_to_stage(*this, stage); };
            item.note = [best] { return best ? hooke::clock_text(*best) : "New"; };
        }
        page.add(std::move(item));
    }
    return page;
}

std::string TitleScene::controls_hint() const {
    const auto first = [this](std::string_view binding) {
        return hooke::binding_label(context().config.values(), binding, 1);
    };
    return fmt::format("Move: {}, {} or the pad     Jump: {} or {}     Pause: Esc or Start", first("keys.left"),
                       first("keys.right"), first("keys.jump"), first("pad.jump"));
}

} // namespace coil
