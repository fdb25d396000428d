#include "rally/race/race.hpp"

#include "rally/race/autopilot.hpp"

#include <algorithm>

namespace dustline {
namespace {

constexpr std::array lanes{-18.0F, 18.0F}; // px to the right of the middle
constexpr float tow_gap = 70.0F;           // px behind the leader

} // namespace

Race::Race(hooke::Scene& scene, const Rules& rules)
    : scene_{scene}, rules_{rules}, track_{Track::of(scene.level())}, racers_{line_up(0), line_up(1)},
      clock_{static_cast<double>(-rules.countdown)} {}

Racer Race::line_up(int index) const {
    const std::vector<const hooke::Object*> grid = scene_.level().objects("start");
    if (grid.size() < 2) {
        throw hooke::Error{"{}: a track needs two points of class start; put them just behind the line",
                           scene_.level().file.string()};
    }
    const hooke::Vec2 position = grid[static_cast<std::size_t>(index)]->center();
    const float distance = track_.distance_of(position);
    return {.index = index,
            .car = {scene_,
                    {.sprite = "cars.tsx",
                     .clip = index == 0 ? "red" : "blue",
                     .position = position,
                     .angle = track_.angle_at(distance),
                     .style = {.scale = hooke::Vec2{1.2F}},
                     .layer = "Race"}},
            .laps = {track_.length(), distance}};
}

void Race::update(std::span<const Command> commands, float dt) {
    const auto handling = scene_.settings<Handling>();
    for (std::size_t index = 0; index < racers_.size() && clock_ >= 0.0; ++index) {
        Racer& racer = racers_.at(index);
        time_lap(racer);
        const bool driven = index < commands.size() && !racer.time;
        const float pace = rules_.rival_pace * handling.top_speed;
        racer.car.drive(driven ? commands[index] : autopilot(racer.car, track_, pace, lanes.at(index)), handling, dt);
    }
    clock_ += dt;
}

void Race::time_lap(Racer& racer) const {
    if (racer.time) {
        return;
    }
    if (const auto seconds = racer.laps.update(track_.distance_of(racer.car.body().position()), clock())) {
        if (racer.laps.done() == rules_.laps) {
            racer.time = racer.laps.lap_start() + racer.penalty;
        }
        if (on_lap) {
            on_lap(racer, *seconds);
        }
        racer.towed = false;
    }
}

const Racer* Race::tow_straggler() {
    const Racer& first = leader();
    Racer& last = first.index == 0 ? racers_[1] : racers_[0];
    if (first.time || glm::distance(first.car.body().position(), last.car.body().position()) <= rules_.tow_distance) {
        return nullptr;
    }
    const float distance = first.laps.progress() - tow_gap;
    last.car.place(track_.point_at(distance), track_.angle_at(distance), 0.7F * std::max(first.car.motion().x, 0.0F));
    last.penalty += rules_.tow_penalty;
    last.towed = true;
    return &last;
}

const Racer& Race::leader() const {
    const auto& [red, blue] = racers_;
    if (red.time && blue.time) {
        return *blue.time < *red.time ? blue : red;
    }
    return blue.laps.progress() > red.laps.progress() ? blue : red;
}

} // namespace dustline
