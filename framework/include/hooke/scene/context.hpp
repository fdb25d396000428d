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
    Config config;                             ///< The settings, and the player's options.
    Assets assets;                             ///< Levels, sprite sheets, fonts and shaders.
    Input input;                               ///< What the players are doing.
    Audio audio;                               ///< Sounds and music.
    SavedData saved;                           ///< What the game keeps between runs.
    Flags flags;                               ///< The game's own command-line flags.
    Rumble rumble{input.bindings().players()}; ///< Shakes the players' pads.
    Random random{0};         ///< For gameplay, so that a replay can repeat it. Never use it while drawing.
    SceneStack scenes{*this}; ///< Last, so that the scenes go first.
};

} // namespace hooke
