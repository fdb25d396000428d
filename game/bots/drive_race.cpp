#include "bots/bots.hpp"
#include "rally/race/autopilot.hpp"
#include "rally/scenes/race_scene.hpp"

namespace bots {

void drive_race(hooke::Game& game) {
    constexpr double time_limit = 300.0; // s
    constexpr float notch = 0.125F;      // the least that a thumb moves a stick
    constexpr float bend = 30.0F;        // degrees that the road must turn, for a drift to be worth it
    const auto& scene = *game.find<dustline::RaceScene>();
    const dustline::Track& track = scene.race().track();
    const dustline::Car& car = scene.race().racer(0).car;
    float steer = 0.0F;
    bool drift = false;
    while (!scene.is_over()) {
        if (scene.time() > time_limit) {
            throw hooke::Error{"the bot did not finish the race in {} s", time_limit};
        }
        const float wish = dustline::autopilot(car, track, 0.0F, 0.0F).steer;
        steer = std::abs(wish - steer) > notch ? std::round(wish / notch) * notch : steer;
        const float here = track.distance_of(car.body().position());
        const float turn = std::abs(hooke::shorter_arc(track.angle_at(here), track.angle_at(here + 200.0F)));
        drift = turn > (drift ? bend / 2.0F : bend);
        game.tick(game.compose().tilt("move", {steer, 0}).hold("accelerate").hold("drift", drift ? 1.0F : 0.0F));
    }
}

} // namespace bots
