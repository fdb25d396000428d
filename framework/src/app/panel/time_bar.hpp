#pragma once

#include "app/panel/time_controls.hpp"

#include <string>

namespace hooke {

/// Draws the buttons that work the time controls.
void draw_time_bar(TimeControls& time_controls);

/// Works the time controls if `event` is one of their keys, and returns whether it was.
bool press_time_key(TimeControls& time_controls, const SDL_Event& event);

/// What the time controls are doing, in a few words.
std::string describe(const TimeControls& time_controls);

} // namespace hooke
