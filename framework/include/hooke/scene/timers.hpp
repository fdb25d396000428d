#pragma once

#include <hooke/scene/sequence.hpp>

#include <compare>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <type_traits>
#include <utility>

namespace hooke {

/// Names a timer, a tween or a sequence to the `Timers` that started it. It is safe to keep, and never names another.
class TimerId {
public:
    /// Names none.
    TimerId() = default;

    /// Whether the two name the same.
    bool operator==(const TimerId& other) const { return std::is_eq(*this <=> other); }
    /// Orders those of one `Timers` as they were started.
    std::strong_ordering operator<=>(const TimerId& other) const;

private:
    friend class Timers;

    std::weak_ptr<const void> owner_;
    std::uint64_t number_ = 0;
};

/// Calls functions as game time passes. One may start and cancel timers, its own too.
class Timers {
public:
    /// Calls `action` once, in the first tick that ends `seconds` or more from now.
    TimerId after(float seconds, std::function<void()> action);
    /// Calls `action` each time that `seconds` more have passed. Throws `Error` if that is under a millisecond.
    TimerId every(float seconds, std::function<void()> action);
    /// Plays a sequence, from the next tick on.
    TimerId run(Sequence sequence);
    /// Calls `apply` in each tick with the eased share of the way, and last with exactly 1.
    TimerId tween(float seconds, std::function<void(float)> apply, Ease ease = Ease::linear) {
        return run(std::move(Sequence{}.tween(seconds, std::move(apply), ease)));
    }
    /// Takes a `float`, `Vec2` or `Color` to `goal`. Make it a member of the timers' owner, so that it lasts.
    template <class Value>
    TimerId tween(Value& value, std::type_identity_t<Value> goal, float seconds, Ease ease = Ease::linear) {
        return run(std::move(Sequence{}.tween(value, goal, seconds, ease)));
    }

    /// Whether one has neither ended nor been cancelled. Throws `Error` for one of other timers that are still there.
    bool running(const TimerId& timer) const;
    /// Stops one where it is, if it is still running. It throws as `running` does.
    void cancel(const TimerId& timer);
    /// Stops them all.
    void cancel_all();

    /// Moves on by `dt` seconds, and calls those that are due, in the order that they were started.
    void advance(float dt);
    /// Seconds of game time so far.
    double now() const { return clock_ ? *clock_ : now_; }

private:
    friend class Behaviours; // whose timers keep the scene's time

    struct Timer {
        double due = 0.0;    // for a sequence, when its present step began
        float period = 0.0F; // zero for once
        std::function<void()> action;
        Sequence sequence;  // in the place of an action
        bool ended = false; // it is kept until no action is running
        double started = 0.0;
    };

    TimerId start(float seconds, float period, std::function<void()> action);
    TimerId start(Timer timer);
    void wake_by(double time);
    /// What is due by `now`, so that rounding never puts a timer off by a tick.
    static double reached_at(double now, float dt) { return now + dt / 100.0; }
    void fire_all(double reached);
    void fire(Timer& timer, double reached) const;

    double now_ = 0.0;
    double next_due_ = std::numeric_limits<double>::infinity(); // nothing is to be done before this
    const double* clock_ = nullptr;        // a behaviour's: the scene's time, in the place of `now_`
    double* alarm_ = nullptr;              // a behaviour's: where the scene looks for `next_due_`
    std::shared_ptr<const void> identity_; // by which their ids are known
    std::uint64_t started_ = 0;
    std::map<std::uint64_t, Timer> timers_; // numbers count up
    std::map<std::uint64_t, Timer> spare_;  // the nodes of those that have ended, so that the next need not allocate
};

} // namespace hooke
