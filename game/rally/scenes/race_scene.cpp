#include "rally/scenes/race_scene.hpp"

#include "rally/race/best_lap.hpp"
#include "rally/scenes/title_scene.hpp"
#include "rally/ui/menus.hpp"
#include "rally/ui/results.hpp"
#include "rally/ui/theme.hpp"

#include <hooke/core/clock.hpp>
#include <hooke/scene/pause_menu.hpp>

#include <algorithm>

namespace dustline {
namespace {

hooke::Menu::Item title_item(hooke::SceneStack& scenes) {
    return {"Title screen", [&scenes] { scenes.fade().reset<TitleScene>(); }};
}

} // namespace

Race stage_race(hooke::Scene& scene, const Rules& rules) {
    scene.load_level("track.tmx");
    scene.audio().music("race.ogg");
    return {scene, rules};
}

RaceScene::RaceScene(hooke::Context& context, Mode mode)
    : Scene{context}, mode_{mode}, players_{players_in(mode)}, race_{stage_race(*this, settings<Rules>())},
      after_race_{*this, menu_def(), {.anchor = {0.5F, 0}, .offset = {0, 175}, .align = {0.5F, 0}}} {
    after_race_.push(
        {.items = {{"Race again", [this] { scenes().fade().restart(); }}, title_item(scenes())}, .width = 180});
    cover(*this, race_, mode);
    count_down();
    race_.on_lap = [this](const Racer& racer, float seconds) { note_lap(racer, seconds); };
    engines_.emplace_back(audio(), hooke::SoundOptions{.volume = 0.25F, .pan = players_ == 1 ? 0.0F : -0.5F});
    if (players_ == 2) {
        engines_.emplace_back(audio(), hooke::SoundOptions{.volume = 0.25F, .pitch = 0.84F, .pan = 0.5F});
    }
}

void RaceScene::update(float dt) {
    const std::array commands{command_of(0), command_of(1)};
    race_.update(std::span{commands}.first(engines_.size()), dt);
    if (const Racer* towed = mode_ == Mode::shared ? race_.tow_straggler() : nullptr) {
        hud_.announce(*towed, fmt::format("Towed! +{:g} s", race_.rules().tow_penalty));
        audio().play("sounds/count.wav", {.pitch = 0.6F});
    }
    for (const Racer& racer : race_.racers()) {
        trail_.follow(racer.car, dt);
    }
    for (std::size_t player = 0; player < engines_.size(); ++player) {
        engines_[player].update(race_.racers().at(player).car.motion().x, commands.at(player).throttle, dt);
    }
    if (over_) {
        after_race_.update(dt);
    } else {
        pause_if_asked();
    }
}

void RaceScene::draw_hud(hooke::Canvas& screen) {
    if (camera_count() == 2) {
        screen.rect(hooke::Rect::around(screen.size() / 2.0F, {4, screen.size().y}),
                    {.color = theme::tar, .fill = true});
    }
    if (over_) {
        draw_results(screen, race_, best_lap(saved()));
        after_race_.draw(screen);
    } else {
        hud_.draw(screen);
    }
}

// A lone player may use either player's keys or pad.
Command RaceScene::command_of(int player) const {
    const auto value = [&](std::string_view action) {
        return std::max(input().value(action, player), players_ == 1 ? input().value(action, 1) : 0.0F);
    };
    return {.steer = value("right") - value("left"),
            .throttle = value("accelerate"),
            .brake = value("brake"),
            .drift = value("drift") > 0.5F};
}

void RaceScene::count_down() {
    for (int second = 0; second <= race_.rules().countdown; ++second) {
        const hooke::SoundOptions beep{.pitch = second == race_.rules().countdown ? 2.0F : 1.0F};
        timers().after(static_cast<float>(second), [this, beep] { audio().play("sounds/count.wav", beep); });
    }
}

void RaceScene::note_lap(const Racer& racer, float seconds) {
    if (racer.index >= players_) {
        return;
    }
    const std::string time = hooke::clock_text(seconds);
    fmt::print("{} completed lap {} in {}\n", theme::livery(racer.index).name, racer.laps.done(), time);
    const bool is_best = !racer.towed && keep_if_best(saved(), seconds);
    hud_.announce(racer, fmt::format("{} {}", is_best ? "Best lap!" : "Lap", time));
    audio().play("sounds/lap.wav", {.pitch = is_best ? 1.26F : 1.0F});
    if (racer.time && ++finishers_ == players_) {
        timers().after(2.0F, [this] { over_ = true; });
    }
}

void RaceScene::pause_if_asked() {
    if (input().pressed_by_anyone("pause")) {
        std::ranges::for_each(engines_, &EngineSound::hush);
        hooke::MenuDef def = menu_def();
        def.edit_pause = [](hooke::MenuPage& page, hooke::MenuStack& menus) {
            page.item("Quit") = title_item(menus.scene().scenes());
        };
        scenes().overlay<hooke::PauseMenu>(def);
    }
}

} // namespace dustline
