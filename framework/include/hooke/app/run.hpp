#pragma once

#include <hooke/app/game_def.hpp>
#include <hooke/scene/scene_stack.hpp>

#include <source_location>

#ifndef HOOKE_PROGRAM_NAME // hooke_add_game() defines it
#define HOOKE_PROGRAM_NAME ""
#endif

namespace hooke {

/// Reads the command line, plays the game from the scene that `first_scene` makes, and returns the exit status.
///
/// The assets are sought beside the program, and then above the caller's source file, the program and the working
/// directory. An uncaught exception ends the game with its message and status 1.
///
/// In a browser it returns at once and the game plays on, so a scene must not refer to the variables of `main`.
int run(int argc, char** argv, const SceneFactory& first_scene, GameDef def = {},
        const std::source_location& caller = std::source_location::current(),
        const char* built_as = HOOKE_PROGRAM_NAME);

/// Plays a game that starts with a `FirstScene`: `return hooke::run<Meadow>(argc, argv);`.
template <class FirstScene>
int run(int argc, char** argv, GameDef def = {}, const std::source_location& caller = std::source_location::current(),
        const char* built_as = HOOKE_PROGRAM_NAME) {
    return run(argc, argv, scene_factory<FirstScene>(), std::move(def), caller, built_as);
}

} // namespace hooke
