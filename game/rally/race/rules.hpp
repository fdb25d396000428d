#pragma once

#include <hooke/core/fields.hpp>

namespace dustline {

/// The [race] section of config.ini. A race keeps the rules that it started with.
struct Rules {
    int laps = 3;
    int countdown = 3;
    float rival_pace = 0.9F;
    float tow_distance = 380.0F;
    float tow_penalty = 2.0F;

    void declare(hooke::Fields& fields) {
        fields.add("race.laps", laps, {1, 99}, "The length of a race.");
        fields.add("race.countdown", countdown, {0, 5, "s"}, "The wait on the grid.");
        fields.add("race.rival_pace", rival_pace, {0.1F, 1, "of top speed"}, "How fast a lone player's rival drives.");
        fields.add("race.tow_distance", tow_distance, {150, 5000, "px"},
                   "In a shared view, a car this far from the leader is towed up behind it.");
        fields.add("race.tow_penalty", tow_penalty, {0, 60, "s"}, "What a tow adds to the car's time.");
    }
};

} // namespace dustline
