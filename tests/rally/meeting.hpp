#pragma once

#include "rally/dustline.hpp"
#include "rally/race/autopilot.hpp"
#include "rally/scenes/race_scene.hpp"
#include "support/footage.hpp"

#include <hooke/app/game.hpp>

#include <gmock/gmock.h>

namespace dustline::test {

/// The game on its own track. It reads no config.ini, which is the player's to change.
struct Meeting {
    /// A camera that turns with the car, and sees far enough to meet the bounds.
    static hooke::ConfigSources settings(std::vector<std::string> own = {}) {
        own.insert(own.end(), {"heading.follow=true", "camera.angle=90", "camera.stiffness=120", "speed.zoom=0.5",
                               "speed.lead=200", "look_ahead.enabled=false"});
        return {.assignments = std::move(own)};
    }

    static hooke::GameDef in_source_tree() {
        hooke::GameDef def = definition();
        def.assets = HOOKE_SOURCE_DIR / def.assets;
        return def;
    }

    explicit Meeting(hooke::GameSetup setup) : game{in_source_tree(), first_scene, std::move(setup)} {}
    Meeting(const std::string& mode, std::vector<std::string> own)
        : Meeting{{.config = settings(std::move(own)), .flags = {{"mode", {mode}}}}} {}

    RaceScene& scene() const { return *game.find<RaceScene>(); }
    const Racer& racer(int index) const { return scene().race().racer(index); }

    void run(int ticks, const hooke::InputFrame& frame = {}) {
        for (; ticks > 0; --ticks) {
            game.tick(frame);
        }
    }

    void press(std::string_view action, int player = 0) {
        game.tick(game.compose().player(player).hold(action));
        game.tick();
    }

    /// One tick in which each player drives round the track at a speed.
    void drive(std::array<float, 2> speeds) {
        hooke::FrameComposer frame = game.compose();
        for (const int player : {0, 1}) {
            const Command command = autopilot(racer(player).car, scene().race().track(),
                                              player == 0 ? speeds[0] : speeds[1], player == 0 ? -25 : 25);
            frame.player(player).tilt("move", {command.steer, 0}).hold("accelerate", command.throttle);
        }
        game.tick(frame);
    }

    /// Whether, all through the last tick, a camera showed a car, and nothing behind the bounds.
    testing::AssertionResult films(int camera, int car, hooke::Vec2 car_before) const {
        for (const float alpha : {0.25F, 0.5F, 0.75F, 1.0F}) {
            const hooke::Vec2 place = glm::mix(car_before, racer(car).car.body().position(), alpha);
            if (auto shot = hooke::test::is_well_shot(scene().camera(camera), alpha, checker, place); !shot) {
                return shot << ", for car " << car << " at " << scene().time() << " s";
            }
        }
        return testing::AssertionSuccess();
    }

    hooke::Game game;
    hooke::test::LeakChecker checker{game.context().scenes.base().level().shapes("camera_bounds")};
};

} // namespace dustline::test
