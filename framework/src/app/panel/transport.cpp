#include "app/panel/transport.hpp"

#include <hooke/core/error.hpp>

#include <utility>

namespace hooke {
namespace {

constexpr std::chrono::milliseconds winding_time{30}; // in each frame, so that the panel keeps answering

} // namespace

Transport::Transport(Game& game, Loop& loop) : game_{&game}, loop_{&loop}, history_{game} {
    if (game.replaying() && game.recording().tape.ticks() > 0) {
        stretch_ = history_.cut();
        stretch_->tape = game.recording().tape;
        stretch_->ending.reset();
    }
}

void Transport::next_frame(double seconds, const Loop::Sampler& sample) {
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

void Transport::record() {
    take_over();
    try {
        if (must_restart()) {
            restart_scene();
        }
        history_.mark();
        mode_ = Mode::recording;
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void Transport::loop() {
    if (mode_ == Mode::recording) {
        if (Stretch recorded = history_.cut(); recorded.length() > 0) {
            stretch_ = std::move(recorded);
        }
    }
    take_over();
    mode_ = stretch_ ? Mode::looping : Mode::playing;
}

void Transport::take_over() {
    lap_.reset();
    next_lap_.reset();
    problem_.clear();
    mode_ = Mode::playing;
    paused_ = false;
}

float Transport::position() const {
    if (mode_ == Mode::recording) {
        return seconds_in(history_.marked_ticks());
    }
    return lap_ ? seconds_in(lap_->ticks()) : 0.0F;
}

float Transport::seconds_in(std::size_t ticks) const {
    return static_cast<float>(ticks) / static_cast<float>(game_->tick_rate());
}

void Transport::restart_scene() {
    if (game_->on_tape()) {
        throw Error{"the scene has run too long to be looped, and cannot restart during --record or --replay"};
    }
    SceneStack& scenes = game_->context().scenes;
    std::size_t base = 0;
    while (&scenes.at(base) != &scenes.base()) {
        ++base;
    }
    scenes.rebuild(base);
}

void Transport::run_lap(double seconds) {
    if (lap_ && !lap_->done()) {
        time_ += seconds;
        lap_->advance(seconds);
        if (lap_->done()) {
            problem_ = lap_->went_astray() ? "The lap ends somewhere else than the recording did, since the level or "
                                             "something outside the scene has changed."
                                           : "";
        }
        return;
    }
    if (!next_lap_) {
        next_lap_ = std::make_unique<Lap>(*game_, *stretch_);
    }
    if (next_lap_->wind(winding_time)) {
        lap_ = std::move(next_lap_);
    }
}

} // namespace hooke
