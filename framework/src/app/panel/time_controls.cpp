#include "app/panel/time_controls.hpp"

#include <hooke/core/error.hpp>

#include <utility>

namespace hooke {
namespace {

// How much of a frame goes on winding the next lap: during a lap, and when all is waiting for it.
constexpr std::chrono::milliseconds spare_time{7};
constexpr std::chrono::milliseconds waiting_time{30};

constexpr int run_up_seconds = 2; // are wound last, so that the camera enters a lap under the newest settings

constexpr std::string_view astray =
    "The lap ends somewhere else than the recording did, since the level or something outside the scene has changed.";

} // namespace

TimeControls::TimeControls(Game& game, Loop& loop) : game_{&game}, loop_{&loop}, history_{game} {
    if (game.replaying() && game.recording().tape.ticks() > 0) {
        stretch_ = history_.cut();
        stretch_->tape = game.recording().tape;
        stretch_->ending.reset();
    }
}

void TimeControls::next_frame(double seconds, const Loop::Sampler& sample) {
    history_.note_changes();
    if (paused_ && !std::exchange(step_due_, false)) {
        return;
    }
    seconds = paused_ ? 1.0 / game_->tick_rate() : seconds * speed_;
    if (mode_ == Mode::looping) {
        sample(); // or keys that are tapped meanwhile would wait for the game
        try {
            run_lap(seconds);
        } catch (const std::exception& error) {
            take_over();
            paused_ = true;
            problem_ = error.what();
        }
        return;
    }
    time_ += seconds;
    loop_->next_frame(seconds, sample, [this] { history_.note_tick(); });
    if (mode_ == Mode::recording && history_.full()) {
        loop();
    }
}

void TimeControls::record() {
    take_over();
    history_.note_changes();
    if (history_.full()) {
        problem_ = fmt::format("A scene can be looped in its first {} minutes. Restart the level, then record.",
                               History::most_minutes);
        return;
    }
    history_.mark();
    mode_ = Mode::recording;
}

void TimeControls::loop() {
    if (mode_ == Mode::recording) {
        if (Stretch recorded = history_.cut(); recorded.length() > 0) {
            stretch_ = std::move(recorded);
        }
    }
    take_over();
    mode_ = stretch_ ? Mode::looping : Mode::playing;
}

void TimeControls::take_over() {
    lap_.reset();
    next_lap_.reset();
    problem_.clear();
    mode_ = Mode::playing;
    paused_ = false;
}

float TimeControls::position() const {
    if (mode_ == Mode::recording) {
        return seconds_in(history_.marked_ticks());
    }
    return lap_ ? seconds_in(lap_->ticks()) : 0.0F;
}

std::optional<float> TimeControls::winding() const {
    return next_lap_ && (!lap_ || lap_->done()) ? std::optional{next_lap_->wound()} : std::nullopt;
}

float TimeControls::seconds_in(std::size_t ticks) const {
    return static_cast<float>(ticks) / static_cast<float>(game_->tick_rate());
}

void TimeControls::run_lap(double seconds) {
    const auto& origin = game_->context().scenes.origin();
    if (std::exchange(origin_seen_, origin) != origin || !next_lap_) { // a new origin means a reloaded level
        next_lap_ = std::make_unique<Lap>(*game_, *stretch_);
    }
    if (!lap_ || lap_->done()) {
        if (next_lap_->wind(waiting_time)) {
            lap_ = std::move(next_lap_);
        }
        return;
    }
    next_lap_->wind(spare_time, run_up_seconds * game_->tick_rate());
    time_ += seconds;
    lap_->advance(seconds);
    if (lap_->done()) {
        problem_ = lap_->went_astray() ? astray : "";
    }
}

} // namespace hooke
