#pragma once

#include "app/tape_player.hpp"

#include <hooke/app/replay.hpp>

#include <set>

namespace hooke {

/// Gives a game a replay's input, and holds it to what the replay says came of that.
class Replayer {
public:
    /// Plays `replay`, which must outlive it, to a game with these actions. Throws `Error` if it uses another.
    Replayer(const Replay& replay, std::span<const std::string> actions)
        : replay_{&replay}, player_{replay.tape, actions} {}

    /// Whether every tick has been played.
    bool done() const { return player_.done(); }
    /// The next tick's input.
    InputFrame next() { return player_.next(); }
    /// Whether the recording had a level with this hash by now.
    bool admits(std::uint64_t level_hash);
    /// Takes the state after a tick, and whether the game has ended. Throws `Error` if it has gone astray.
    void check(const StateHash& state, bool ended);

private:
    const Replay* replay_;
    TapePlayer player_;
    std::size_t next_check_ = 0;
    std::set<std::uint64_t> levels_seen_;
};

} // namespace hooke
