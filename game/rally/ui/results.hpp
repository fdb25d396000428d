#pragma once

#include "rally/race/race.hpp"
#include "rally/ui/menu.hpp"

namespace dustline {

/// Draws who won, each car's times, the quickest lap ever, and the menu of what to do next.
void draw_results(hooke::Canvas& screen, const Race& race, std::optional<float> record, const Menu& menu);

} // namespace dustline
