#pragma once

#include "app/api/fixed_step.hpp"
#include "app/api/trace_writer.hpp"

#include <hooke/app/game.hpp>

#include <fstream>
#include <functional>

namespace hooke {

/// The clock for a game that is drawn frame by frame. At a very low frame rate it slows, rather than fall ever behind.
FixedStep frame_clock(int tick_rate);

/// Takes a game from frame to frame: it runs the ticks that each frame needs, counts the frames and traces them.
class Loop {
public:
    /// Gives the input for one tick.
    using Sampler = std::function<InputFrame()>;

    /// Stands at the first frame, before any tick. `trace_file` may be empty.
    Loop(Game& game, std::optional<std::int64_t> most_frames, std::filesystem::path trace_file);

    /// Moves on to the frame that is `seconds` later, and calls `after_tick` after each tick on the way.
    void next_frame(double seconds, const Sampler& sample, const std::function<void()>& after_tick = {});
    /// Whether there is another frame to come.
    bool running() const { return game_->running() && frames_ != most_frames_; }
    /// How far this frame is through the last tick.
    float alpha() const { return game_->running() ? clock_.alpha() : 1.0F; }
    /// Closes the trace. Throws `Error` if not all of it could be written.
    void finish();

private:
    const Camera* traced_camera() const;
    void note_target();
    void trace_frame();
    void check_trace() const;

    Game* game_;
    FixedStep clock_;
    std::int64_t frames_ = 0; // after the first
    std::optional<std::int64_t> most_frames_;
    std::filesystem::path trace_file_;
    std::ofstream trace_stream_;
    std::optional<TraceWriter> trace_;
    std::optional<Target> target_; // of the traced camera, in the last tick
    std::optional<Target> target_before_;
};

} // namespace hooke
