#include "rally/scenes/title_scene.hpp"

#include "rally/race/best_lap.hpp"
#include "rally/scenes/race_scene.hpp"
#include "rally/ui/menus.hpp"
#include "rally/ui/theme.hpp"

#include <hooke/core/clock.hpp>
#include <hooke/input/rebinding.hpp>
#include <hooke/scene/pause_menu.hpp>

namespace dustline {
namespace {

// The logo stands in the place of each page's title.
hooke::MenuDef untitled_menu_def() {
    hooke::MenuDef def = menu_def();
    def.style.title_height = 0;
    def.style.min_width = 226;
    return def;
}

} // namespace

TitleScene::TitleScene(hooke::Context& context)
    : Scene{context}, race_{stage_race(*this, {.countdown = 0})},
      menus_{*this, untitled_menu_def(), {.anchor = {}, .offset = {32, 139}, .align = {}}} {
    menus_.push({.items = {starting("One player", Mode::solo),
                           starting("Two: shared view", Mode::shared),
                           starting("Two: split screen", Mode::split),
                           menus_.link("Options", hooke::options_page),
                           {"Quit", [this] { scenes().quit(); }}}});
    camera().follow(race_.racer(0).car.body());
    camera().add_shot({.id = "beside the menu",
                       .settings = {{"heading.follow", false},
                                    {"heading.ahead", 0.0F},
                                    {"camera.angle", -8.0F},
                                    {"camera.offset_x", -140.0F},
                                    {"speed.zoom", 0.8F},
                                    {"speed.lead", 80.0F}}});
}

void TitleScene::update(float dt) {
    race_.update({}, dt);
    for (const Racer& racer : race_.racers()) {
        trail_.follow(racer.car, dt);
    }
    menus_.update(dt);
}

void TitleScene::draw_hud(hooke::Canvas& screen) {
    const hooke::Vec2 size = screen.size();
    theme::slab(screen, {{-60, 0}, {290, size.y}}, theme::tar.faded(0.55F));
    screen.sprite(*assets().sheet("logo.png"), {.position = {160, 72}});
    menus_.draw(screen);
    if (menus_.size() == 1) {
        draw_footer(screen);
    }
}

void TitleScene::draw_footer(hooke::Canvas& screen) const {
    const hooke::Vec2 size = screen.size();
    const auto first = [this](std::string_view section, std::string_view action) {
        return hooke::binding_label(context().config.values(), fmt::format("{}.{}", section, action), 1);
    };
    const auto keys = [&](std::string_view section) {
        return fmt::format("{} {} {} {}, {} drifts", first(section, "accelerate"), first(section, "left"),
                           first(section, "brake"), first(section, "right"), first(section, "drift"));
    };
    if (const auto best = best_lap(saved())) {
        theme::write(screen, {46, 288}, "Best lap", {.color = theme::haze, .scale = 2, .align = theme::left});
        theme::write(screen, {240, 288}, hooke::clock_text(*best),
                     {.color = theme::sun, .scale = 2, .align = theme::right});
    }
    screen.rect({{0, size.y - 32}, size}, {.color = theme::tar, .fill = true});
    theme::write(screen, {size.x / 2.0F, size.y - 22}, "Drift through a bend, and let go for a boost",
                 {.color = theme::sun, .align = theme::center});
    theme::write(screen, {size.x / 2.0F, size.y - 9},
                 fmt::format("Red: {}     Blue: {}     Pad: {} drives, {} drifts", keys("keys"), keys("keys_2"),
                             first("pad", "accelerate"), first("pad", "drift")),
                 {.color = theme::haze, .align = theme::center});
}

hooke::Menu::Item TitleScene::starting(std::string label, Mode mode) {
    return {std::move(label), [this, mode] { scenes().fade().reset<RaceScene>(mode); }};
}

} // namespace dustline
