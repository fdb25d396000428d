#include <hooke/core/error.hpp>
#include <hooke/scene/entity.hpp>
#include <hooke/scene/sequence.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace hooke {
namespace {

// Exact at both ends, and a part that is not to change never trembles.
float tweened(float from, float to, float share) { return share == 1.0F ? to : from + (to - from) * share; }
Vec2 tweened(Vec2 from, Vec2 to, float share) { return {tweened(from.x, to.x, share), tweened(from.y, to.y, share)}; }

Color tweened(Color from, Color to, float share) {
    const auto channel = [share](float low, float high) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(tweened(low, high, share), 0.0F, 255.0F)));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

template <class Value>
auto tween_of(Value& value, Value goal) {
    return [&value, goal, from = Value{}](float share, bool first) mutable {
        from = first ? value : from;
        value = tweened(from, goal, share);
    };
}

template <class Function>
Function&& required(Function&& function) {
    if (!function) {
        throw Error{"a step of a sequence needs a function to call"};
    }
    return std::forward<Function>(function);
}

} // namespace

Sequence& Sequence::then(std::function<void()> action) {
    return add({.apply = [call = required(std::move(action))](float /*share*/, bool /*first*/) { call(); }});
}

Sequence& Sequence::wait(float seconds) { return add({.seconds = seconds}); }

Sequence& Sequence::wait_until(std::function<bool()> done) { return add({.done = required(std::move(done))}); }

Sequence& Sequence::tween(float seconds, std::function<void(float)> apply, Ease ease) {
    return add({seconds, ease, [call = required(std::move(apply))](float share, bool /*first*/) { call(share); }});
}

Sequence& Sequence::tween(float& value, float goal, float seconds, Ease ease) {
    return add({seconds, ease, tween_of(value, goal)});
}

Sequence& Sequence::tween(Vec2& value, Vec2 goal, float seconds, Ease ease) {
    return add({seconds, ease, tween_of(value, goal)});
}

Sequence& Sequence::tween(Color& value, Color goal, float seconds, Ease ease) {
    return add({seconds, ease, tween_of(value, goal)});
}

Sequence& Sequence::move(const Entity& entity, Vec2 goal, float seconds, Ease ease) {
    return add({seconds, ease, [entity, goal, from = Vec2{}](float share, bool first) mutable {
                    if (entity.alive()) {
                        from = first ? entity.position() : from;
                        entity.move_to(tweened(from, goal, share));
                    }
                }});
}

Sequence& Sequence::append(Sequence other) {
    if (other.repeats_) {
        throw Error{"a sequence that repeats cannot be appended; repeat() the whole, or run it in a then()"};
    }
    std::ranges::move(other.steps_, std::back_inserter(steps_));
    return *this;
}

Sequence& Sequence::repeat() {
    repeats_ = true;
    return *this;
}

Sequence& Sequence::add(Step step) {
    if (!std::isfinite(step.seconds) || step.seconds < 0.0F) {
        throw Error{"a tween or a wait cannot take {} s; give it zero or more", step.seconds};
    }
    steps_.push_back(std::move(step));
    return *this;
}

bool Sequence::advance(double& began, double now, double reached, const bool& cancelled) {
    // No step is ended twice in a tick, however short a round is.
    for (std::size_t taken = 0; taken < steps_.size() && next_ < steps_.size() && !cancelled; ++taken) {
        const Step& step = steps_[next_];
        const bool over = step.done ? taken == 0 && step.done() : began + step.seconds <= reached;
        if (step.apply) {
            const float time = over ? 1.0F : static_cast<float>(now - began) / step.seconds;
            step.apply(eased(step.ease, time), !std::exchange(under_way_, true));
        }
        if (!over) {
            break;
        }
        began = step.done ? now : began + step.seconds; // what is left of the tick carries over, so a loop keeps time
        under_way_ = false;
        next_ = repeats_ ? (next_ + 1) % steps_.size() : next_ + 1;
    }
    return next_ == steps_.size();
}

} // namespace hooke
