#pragma once

#include <hooke/app/replay_tape.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace hooke {

/// Reads a tape from its start, tick by tick.
class TapePlayer {
public:
    /// Plays `tape`, which must outlive it, to a game with these actions. Throws `Error` if it uses another.
    TapePlayer(const Tape& tape, std::span<const std::string> actions);

    /// Whether every tick has been played.
    bool done() const { return tick_ >= tape_->ticks(); }
    /// The number of ticks played.
    std::size_t tick() const { return tick_; }
    /// The next tick's frame. Past the end nothing is held.
    InputFrame next();
    /// Passes over the coming ticks that repeat the last frame, and returns how many there were.
    std::size_t skip_repeats();

private:
    const Tape* tape_;
    std::vector<std::size_t> game_index_; // of each of the tape's actions
    InputFrame frame_;
    std::size_t tick_ = 0;
    std::size_t next_change_ = 0;
    std::size_t next_event_ = 0;
};

} // namespace hooke
