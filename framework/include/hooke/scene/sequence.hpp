#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/ease.hpp>
#include <hooke/core/math.hpp>

#include <functional>
#include <vector>

namespace hooke {

class Entity;

/// Steps to take one after another, as in a cut-scene or a boss's attack. `Timers::run` plays it.
///
///     timers().run(hooke::Sequence{}.move(gate_, top, 0.5F).wait(1).then([this] { speak(); }));
///
/// A time below zero or not finite, and an empty function, throw `Error`.
class Sequence {
public:
    /// Calls a function, and goes straight on.
    Sequence& then(std::function<void()> action);
    /// Lets time pass.
    Sequence& wait(float seconds);
    /// Asks in each tick from the next one on, until the answer is yes. So one press never ends two waits.
    Sequence& wait_until(std::function<bool()> done);
    /// Calls `apply` in each tick with the eased share of the way, and last with exactly 1.
    Sequence& tween(float seconds, std::function<void(float)> apply, Ease ease = Ease::linear);
    /// Takes a variable from what it holds as the step begins to `goal`. Make it a member of the timers' owner.
    Sequence& tween(float& value, float goal, float seconds, Ease ease = Ease::linear);
    /// The same for a point.
    Sequence& tween(Vec2& value, Vec2 goal, float seconds, Ease ease = Ease::linear);
    /// The same for a colour.
    Sequence& tween(Color& value, Color goal, float seconds, Ease ease = Ease::linear);
    /// Takes an entity to `goal` by `move_to`, for as long as it is alive.
    Sequence& move(const Entity& entity, Vec2 goal, float seconds, Ease ease = Ease::linear);
    /// Takes the steps of another sequence. Throws `Error` if that one repeats.
    Sequence& append(Sequence other);
    /// Starts again after the last step, at most once a tick, until cancelled.
    Sequence& repeat();

private:
    friend class Timers;

    struct Step {
        float seconds = 0.0F;
        Ease ease = Ease::linear;
        std::function<void(float share, bool first)> apply;
        std::function<bool()> done;
    };

    Sequence& add(Step step);
    /// Takes the steps that are due, where the present one began at `began`. True when none is left.
    bool advance(double& began, double now, double reached, const bool& cancelled);

    std::vector<Step> steps_;
    std::size_t next_ = 0;
    bool under_way_ = false; // the next step has been applied before
    bool repeats_ = false;
};

} // namespace hooke
