#pragma once

#include "app/replay_format.hpp"

#include <fstream>
#include <optional>

namespace hooke {

/// Adds a game's ticks to a replay and, once it has a file, to that as they happen.
///
/// A tick's input is written before the tick is run, so that a crash leaves a file that plays into the same crash.
class Recorder {
public:
    /// Adds to `replay`, which must outlive it. It stops before its file has `max_bytes`.
    explicit Recorder(Replay& replay, std::size_t max_bytes = max_replay_bytes)
        : replay_{&replay}, max_bytes_{max_bytes} {}

    /// Writes the replay so far to `file`, and the rest as it comes. Throws `Error`.
    void open(const std::filesystem::path& file);
    /// Ends the file, if there is one, and packs its lines. Throws `Error` unless it then holds all that was played.
    void close();

    /// Notes the input for the coming tick.
    void begin_tick(const InputFrame& frame);
    /// Notes the part of that input which the tick used, and the state after it unless it threw.
    void end_tick(const InputFrame& used, const std::optional<StateHash>& state);
    /// Notes a level that the game has loaded.
    void add_level(const Replay::LevelHash& level);

    /// Why the file is not keeping up. Empty when all is well.
    const std::string& problem() const { return problem_; }

private:
    void rewrite();
    void make_room();
    void write_pending();

    Replay* replay_;
    std::size_t max_bytes_;
    std::filesystem::path file_;
    bool rewritable_ = false; // a pipe or a device is not
    std::ofstream stream_;
    std::string pending_;
    InputFrame last_written_;
    std::size_t bytes_ = 0;
    std::ptrdiff_t lines_ = 0;
    bool full_ = false;
    std::string problem_;
};

} // namespace hooke
