#pragma once

#include <cstdint>
#include <functional>
#include <map>

namespace hooke {

/// Names a timer, to cancel it. The default names none.
enum class TimerId : std::uint64_t {};

/// Calls functions when game time has passed. One may start and cancel timers, its own too.
class Timers {
public:
    /// Calls `action` once, in the first tick that ends `seconds` or more from now.
    TimerId after(float seconds, std::function<void()> action);
    /// Calls `action` each time that `seconds` more have passed. Throws `Error` if that is under a millisecond.
    TimerId every(float seconds, std::function<void()> action);
    /// Stops a timer, if it is still running.
    void cancel(TimerId timer);

    /// Moves on by `dt` seconds, and calls those that are due, in the order that they were started.
    void advance(float dt);
    /// Seconds of game time so far.
    double now() const { return now_; }

private:
    struct Timer {
        double due = 0.0;
        float period = 0.0F; // zero for once
        std::function<void()> action;
        bool ended = false; // it is kept until no action is running
    };

    TimerId start(float seconds, float period, std::function<void()> action);

    std::map<TimerId, Timer> timers_; // ids count up
    double now_ = 0.0;
    std::uint64_t started_ = 0;
};

} // namespace hooke
