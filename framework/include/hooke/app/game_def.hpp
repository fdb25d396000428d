#pragma once

#include <hooke/core/schema.hpp>
#include <hooke/input/controls.hpp>
#include <hooke/scene/flags.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace hooke {

/// What a game tells the framework about itself. All of it is optional.
struct GameDef {
    std::string title;                       ///< Of the window. The default is the program's name.
    std::filesystem::path assets = "assets"; ///< The folder of its files and its config.ini, within its project.
    Controls controls;                       ///< Its own actions and sticks, and the number of players.
    Schema settings;                         ///< Its own sections of config.ini: `Schema::of<Movement>()`.
    std::vector<Flag> flags;                 ///< Its own command-line flags.
    int tick_rate = 60;                      ///< Ticks a second, 10 to 1000.
    int save_version = 1;                    ///< Of its `SavedData`.
    std::string name; ///< Of the player's folder. The default is the program's name as it was built.
};

} // namespace hooke
