#pragma once

#include <hooke/input/input.hpp>
#include <hooke/scene/timers.hpp>

namespace hooke {

/// How a scene's play keeps pace with the game's ticks.
struct SceneClock {
    Timers timers;
    Timers unscaled_timers;
    float scale = 1.0F;
    double frozen_until = 0.0; ///< The unscaled time until which play is frozen.
    bool frozen = false;       ///< In this tick.
    Input::Edges kept;         ///< What was pressed and released in a freeze.
    bool paused = false;
    float last_dt = 0.0F;          ///< Of play: zero while standing still.
    float last_unscaled_dt = 0.0F; ///< Zero beneath another scene.
};

} // namespace hooke
