#pragma once

#include "rally/race/race.hpp"

namespace dustline {

/// Who plays, and how they see the race.
enum class Mode {
    solo,   ///< One player against a rival.
    shared, ///< Two players in one view.
    split,  ///< Two players, each with half of the screen.
};

/// How many of the cars are driven by players.
constexpr int players_in(Mode mode) { return mode == Mode::solo ? 1 : 2; }

/// Points the scene's cameras at the race. How they turn, lead and zoom is left to config.ini.
void cover(hooke::Scene& scene, const Race& race, Mode mode);

} // namespace dustline
