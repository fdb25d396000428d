#pragma once

#include <hooke/app/game_def.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hooke {

/// What a game's command line asks for.
struct CommandLine {
    std::optional<int> exit_status; ///< Set when there is nothing to play: help or a fault has been printed.
    std::string config;
    std::vector<std::string> assignments;
    bool headless = false;
    std::optional<std::int64_t> frames;
    std::optional<int> fps;
    std::optional<std::uint32_t> seed;
    std::string screenshot;
    std::string record;
    std::string replay;
    std::string trace;
    GivenFlags flags;
};

/// Reads the common flags and the game's own. `footer` ends the help.
CommandLine read_command_line(int argc, char** argv, const GameDef& def, const std::function<std::string()>& footer);

} // namespace hooke
