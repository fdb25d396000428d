#pragma once

#include <hooke/audio/audio.hpp>
#include <hooke/config/config.hpp>
#include <hooke/config/saved_data.hpp>
#include <hooke/core/random.hpp>
#include <hooke/input/input.hpp>
#include <hooke/input/rumble.hpp>
#include <hooke/scene/assets.hpp>
#include <hooke/scene/flags.hpp>
#include <hooke/scene/scene_stack.hpp>

namespace hooke {

/// All that a game's scenes share. It outlives them, and never moves.
struct Context {
    Config config;
    Assets assets;
    Input input;
    Audio audio;
    SavedData saved;
    Flags flags;
    Rumble rumble{input.bindings().players()};
    Random random{0};         ///< For gameplay, so that a replay can repeat it. Never use it while drawing.
    SceneStack scenes{*this}; ///< Last, so that the scenes go first.
};

} // namespace hooke
