#pragma once

#include <hooke/app/replay_tape.hpp>
#include <hooke/core/setting.hpp>
#include <hooke/scene/flags.hpp>
#include <hooke/scene/state_hash.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// All that it takes to play a game again, tick for tick.
struct Replay {
    /// A level that the game loaded.
    struct LevelHash {
        std::string name;       ///< Its file's, without the folder.
        std::uint64_t hash = 0; ///< From `WorldMap::hash`.

        bool operator==(const LevelHash&) const = default;
    };

    /// The game's state as it was after some ticks.
    struct Check {
        std::size_t tick = 0; ///< How many had been played.
        StateHash state;      ///< Of every scene, and of all the ticks before.
    };

    int tick_rate = 60;            ///< Ticks a second.
    std::uint32_t seed = 0;        ///< Of the game's random numbers.
    Overrides settings;            ///< Those that gameplay depends on.
    GivenFlags flags;              ///< The game's own.
    std::string saved_data;        ///< As it was at the start, from `SavedData::to_text`. May be empty.
    std::vector<LevelHash> levels; ///< In the order first loaded.
    Tape tape;                     ///< What the players did.
    std::vector<Check> checks;     ///< In order of tick. A replay without any plays unchecked.
    std::string name = "replay";   ///< What messages call it.
    bool cut_short = false;        ///< Whether its file lacks an end, as when the game crashed.

    /// Reads the text of a replay. Throws `Error`, which starts with `name` and the line.
    static Replay parse(std::string_view text, std::string_view name = "replay");
    /// Reads a file. Throws `Error`.
    static Replay load(const std::filesystem::path& file);

    /// The text that `parse` reads back.
    std::string to_text() const;
    /// Writes a file in one step. Throws `Error`.
    void save(const std::filesystem::path& file) const;
};

} // namespace hooke
