#pragma once

#include "rally/race/race.hpp"

namespace dustline {

/// Draws who won, each car's times and the quickest lap ever, above the middle of the screen.
void draw_results(hooke::Canvas& screen, const Race& race, std::optional<float> record);

} // namespace dustline
