#pragma once

#include "app/loop.hpp"

#include <SDL_events.h>

#include <memory>

namespace hooke {

/// A game, and how far through its last tick it is to be drawn.
struct Shown {
    Game* game = nullptr;
    float alpha = 1.0F;
};

/// Stands between a window and its game. This one passes everything through; the tuning panel's steps in.
class Driver {
public:
    /// Drives `game` through `loop`. Both must outlive it.
    Driver(Game& game, Loop& loop) : game_{&game}, loop_{&loop} {}
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    virtual ~Driver() = default;

    /// Whether it can tell whose the next event is. If not, events wait for a later frame.
    virtual bool listening() const { return true; }
    /// Sees an event before the game does, and returns whether to keep it from the game.
    virtual bool take(const SDL_Event& /*event*/) { return false; }
    /// Moves on to the frame that is `seconds` of real time later.
    virtual void next_frame(double seconds, const Loop::Sampler& sample) { loop_->next_frame(seconds, sample); }
    /// What this frame shows.
    virtual Shown shown() { return {game_, loop_->alpha()}; }
    /// Draws over the finished frame.
    virtual void draw() {}
    /// Whether there is another frame to come.
    virtual bool running() const { return loop_->running(); }
    /// Whether nothing will move until the next event.
    virtual bool resting() const { return false; }

private:
    Game* game_;
    Loop* loop_;
};

/// The tuning panel's driver where that is built, and else the plain one.
std::unique_ptr<Driver> make_driver(Game& game, Loop& loop, Window& window);

/// Whether `event` is `key` going down.
inline bool is_press_of(SDL_Keycode key, const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.sym == key;
}

} // namespace hooke
