#include "rally/scenes/coverage.hpp"

#include <algorithm>

namespace dustline {
namespace {

// A view for two cannot turn with either, so it keeps north up.
void share_view(hooke::Camera& camera, const Race& race) {
    constexpr float radius = 24.0F;
    camera.add_shot({.id = "shared",
                     .settings = {{"heading.follow", false},
                                  {"camera.angle", 0.0F},
                                  {"heading.ahead", 0.0F},
                                  {"speed.lead", 120.0F},
                                  {"camera.zoom_stiffness", 70.0F},
                                  {"camera.zoom", 1.05F},
                                  {"hard_zone.width", 0.65F},
                                  {"hard_zone.height", 0.75F}}});
    for (const Racer& racer : race.racers()) {
        const auto while_racing = [&racer, &other = race.racer(1 - racer.index)] {
            const bool home_first = racer.time && (!other.time || racer.laps.lap_start() < other.laps.lap_start());
            return home_first ? std::nullopt : racer.car.body().camera_target();
        };
        camera.add_target(while_racing, 1.0F, radius);
    }
}

// Starts high over the grid, and comes down during the countdown.
void swoop(hooke::Scene& scene, hooke::Camera& camera, float seconds) {
    camera.add_shot({.id = "grid",
                     .priority = 1,
                     .settings = {{"heading.follow", false}, {"camera.angle", 0.0F}, {"camera.zoom", 0.6F}},
                     .blend_time = 0.6F * seconds});
    scene.timers().after(0.1F * seconds, [&camera] { camera.remove_shot("grid"); });
}

void feel_bumps(hooke::Scene& scene, hooke::Camera& camera, const Car& car) {
    for (const char* obstacle : {"solid", "car"}) {
        scene.on_enter(car.body(), obstacle, [&scene, &camera](const hooke::Touch& touch) {
            const float force = std::clamp(touch.speed / 300.0F, 0.0F, 1.0F);
            camera.kick(14.0F * force * touch.normal);
            camera.shake(0.5F * force);
            scene.audio().play("sounds/bump.wav", {.volume = force, .pitch = 1.2F - 0.4F * force});
        });
    }
}

} // namespace

void cover(hooke::Scene& scene, const Race& race, Mode mode) {
    scene.split_screen(mode == Mode::split ? 2 : 1);
    if (mode == Mode::shared) {
        share_view(scene.camera(), race);
    }
    for (int index = 0; index < scene.camera_count(); ++index) {
        if (mode != Mode::shared) {
            scene.camera(index).follow(race.racer(index).car.body());
        }
        if (race.rules().countdown > 0) {
            swoop(scene, scene.camera(index), static_cast<float>(race.rules().countdown));
        }
    }
    for (int player = 0; player < players_in(mode); ++player) {
        feel_bumps(scene, scene.camera(mode == Mode::split ? player : 0), race.racer(player).car);
    }
}

} // namespace dustline
