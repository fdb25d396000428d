#include "rally/scenes/title_scene.hpp"

#include "rally/race/best_lap.hpp"
#include "rally/scenes/race_scene.hpp"
#include "rally/ui/theme.hpp"

#include <hooke/core/clock.hpp>

namespace dustline {

TitleScene::TitleScene(hooke::Context& context)
    : Scene{context}, race_{stage_race(*this, {.countdown = 0})}, menu_{*this,
                                                                        {starting("One player", Mode::solo),
                                                                         starting("Two: shared view", Mode::shared),
                                                                         starting("Two: split screen", Mode::split),
                                                                         {"Quit", [this] { scenes().quit(); }}}} {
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
    menu_.update();
}

void TitleScene::draw_hud(hooke::Canvas& screen) {
    using hooke::Vec2;
    const Vec2 size = screen.size();
    theme::slab(screen, {{-60, 0}, {290, size.y}}, theme::tar.faded(0.55F));
    screen.sprite(*assets().sheet("logo.png"), {.position = {160, 72}});
    menu_.draw(screen, {32, 140}, 226);
    if (const auto best = best_lap(saved())) {
        theme::write(screen, {46, 264}, "Best lap", {.color = theme::haze, .scale = 2, .align = theme::left});
        theme::write(screen, {240, 264}, hooke::clock_text(*best),
                     {.color = theme::sun, .scale = 2, .align = theme::right});
    }
    screen.rect({{0, size.y - 32}, size}, {.color = theme::tar, .fill = true});
    theme::write(screen, {size.x / 2.0F, size.y - 22}, "Drift through a bend, and let go for a boost",
                 {.color = theme::sun, .align = theme::center});
    theme::write(screen, {size.x / 2.0F, size.y - 9},
                 "Red: W A S D, Space drifts     Blue: arrows, Right Shift drifts     Pad: triggers, X drifts",
                 {.color = theme::haze, .align = theme::center});
}

hooke::Menu::Item TitleScene::starting(std::string label, Mode mode) {
    return {std::move(label), [this, mode] { scenes().fade().reset<RaceScene>(mode); }};
}

} // namespace dustline
