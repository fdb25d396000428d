#include <hooke/core/error.hpp>
#include <hooke/scene/timers.hpp>

#include <cmath>
#include <utility>

namespace hooke {

TimerId Timers::after(float seconds, std::function<void()> action) { return start(seconds, 0.0F, std::move(action)); }

TimerId Timers::every(float seconds, std::function<void()> action) {
    if (seconds < 0.001F) {
        throw Error{"a timer cannot repeat every {} s; give it 0.001 s or more", seconds};
    }
    return start(seconds, seconds, std::move(action));
}

void Timers::cancel(TimerId timer) {
    for (Timer& running : timers_) {
        if (running.id == timer) {
            running.id = {};
        }
    }
}

void Timers::advance(float dt) {
    now_ += dt;
    const double reached = now_ + dt / 100.0; // rounding must not put a timer off by a tick
    auto timer = timers_.begin();
    for (std::size_t left = timers_.size(); left > 0; --left, ++timer) { // those started meanwhile wait a tick
        while (timer->id != TimerId{} && timer->due <= reached) {
            timer->due += timer->period;
            if (timer->period == 0.0F) {
                timer->id = {};
            }
            timer->action();
        }
    }
    timers_.remove_if([](const Timer& each) { return each.id == TimerId{}; });
}

TimerId Timers::start(float seconds, float period, std::function<void()> action) {
    if (!std::isfinite(seconds) || !action) {
        throw Error{"a timer needs a finite time and a function to call"};
    }
    return timers_.emplace_back(Timer{TimerId{++started_}, now_ + seconds, period, std::move(action)}).id;
}

} // namespace hooke
