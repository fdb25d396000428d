#pragma once

#include "rally/car/car.hpp"
#include "rally/race/lap_counter.hpp"
#include "rally/race/rules.hpp"
#include "rally/race/track.hpp"

#include <array>
#include <functional>
#include <span>

namespace dustline {

/// One car, and how its race is going.
struct Racer {
    int index = 0; ///< 0 for the red car, 1 for the blue.
    Car car;
    LapCounter laps;
    float penalty = 0.0F;      ///< Seconds.
    bool towed = false;        ///< In the lap in hand.
    std::optional<float> time; ///< For the whole race, with the penalty, once it has finished.
};

/// Two cars on the scene's level, from the countdown to the flag.
class Race {
public:
    /// Puts the cars on the level's two points of class `start`. Throws `hooke::Error` if the level is no track.
    Race(hooke::Scene& scene, const Rules& rules);

    /// Runs one tick. A car that has no command, or has finished, drives itself.
    void update(std::span<const Command> commands, float dt);
    /// Tows a car that is too far behind, at a price, and returns it.
    const Racer* tow_straggler();

    const Rules& rules() const { return rules_; }
    const Track& track() const { return track_; }
    const std::array<Racer, 2>& racers() const { return racers_; }
    const Racer& racer(int index) const { return racers_.at(static_cast<std::size_t>(index)); }
    /// Seconds since the start, and below zero before it.
    float clock() const { return static_cast<float>(clock_); }
    /// The one that is ahead: on time if both have finished, and otherwise on the road.
    const Racer& leader() const;

    /// Hears of each lap of the race as it is done.
    std::function<void(const Racer&, float seconds)> on_lap;

private:
    Racer line_up(int index) const;
    void time_lap(Racer& racer) const;

    hooke::Scene& scene_;
    Rules rules_;
    Track track_;
    std::array<Racer, 2> racers_;
    double clock_;
};

} // namespace dustline
