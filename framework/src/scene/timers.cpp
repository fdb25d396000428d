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
    if (const auto found = timers_.find(timer); found != timers_.end()) {
        found->second.ended = true;
    }
}

void Timers::advance(float dt) {
    now_ += dt;
    const double reached = now_ + dt / 100.0; // rounding must not put a timer off by a tick
    const TimerId newest{started_};           // those started meanwhile wait a tick
    for (auto entry = timers_.begin(); entry != timers_.end() && entry->first <= newest;) {
        Timer& timer = entry->second;
        while (!timer.ended && timer.due <= reached) {
            timer.due += timer.period;
            timer.ended = timer.period == 0.0F;
            timer.action();
        }
        entry = timer.ended ? timers_.erase(entry) : std::next(entry);
    }
}

TimerId Timers::start(float seconds, float period, std::function<void()> action) {
    if (!std::isfinite(seconds) || !action) {
        throw Error{"a timer needs a finite time and a function to call"};
    }
    return timers_.emplace_hint(timers_.end(), TimerId{++started_}, Timer{now_ + seconds, period, std::move(action)})
        ->first;
}

} // namespace hooke
