#pragma once

#include "app/panel/lap.hpp"

#include <memory>
#include <optional>
#include <string>

namespace hooke {

/// Pauses, steps, slows, records and loops a game.
class TimeControls {
public:
    /// Who is playing.
    enum class Mode { playing, recording, looping };

    /// Drives `game` through `loop`, which must both outlive it. A replay that the game plays is ready to loop.
    TimeControls(Game& game, Loop& loop);

    /// Moves the game, or else the loop, on to the frame that is `seconds` of real time later.
    void next_frame(double seconds, const Loop::Sampler& sample);
    /// What this frame shows.
    Shown shown() const { return lap_ ? lap_->shown() : Shown{game_, loop_->alpha()}; }
    /// Seconds of play that have been shown, in all.
    double time() const { return time_; }

    bool paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused; }
    /// Pauses, and has the next frame run one tick.
    void step() { paused_ = step_due_ = true; }
    /// Game seconds to a real one.
    float speed() const { return speed_; }
    void set_speed(float speed) { speed_ = speed; }

    Mode mode() const { return mode_; }
    /// Starts recording a stretch, unless the scene has run too long to be looped, which `problem` then says.
    void record();
    /// Ends any recording, and repeats the last stretch. The game waits meanwhile.
    void loop();
    /// Whether there is a stretch to repeat.
    bool can_loop() const { return stretch_ || mode_ == Mode::recording; }
    /// Ends the loop, and goes on with the game from where it was left.
    void take_over();

    /// Seconds into the recording or the lap.
    float position() const;
    /// If the next lap is being waited for, the share of the way to its start that it has come.
    std::optional<float> winding() const;
    /// Seconds in the last stretch.
    float length() const { return stretch_ ? seconds_in(stretch_->length()) : 0.0F; }
    /// Whether the loop holds a setting at its recorded value.
    bool pins(std::string_view setting) const { return mode_ == Mode::looping && stretch_->settings.contains(setting); }
    /// What is wrong with the loop. Empty when all is well.
    const std::string& problem() const { return problem_; }

private:
    float seconds_in(std::size_t ticks) const;
    void run_lap(double seconds);

    Game* game_;
    Loop* loop_;
    History history_;
    std::optional<Stretch> stretch_;
    std::unique_ptr<Lap> lap_;
    std::unique_ptr<Lap> next_lap_; // still being wound to its start
    std::shared_ptr<const SceneStack::Origin> origin_seen_;
    std::string problem_;
    Mode mode_ = Mode::playing;
    double time_ = 0.0;
    float speed_ = 1.0F;
    bool paused_ = false;
    bool step_due_ = false;
};

} // namespace hooke
