#include <hooke/core/error.hpp>
#include <hooke/scene/timers.hpp>

#include <algorithm>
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

TimerId Timers::run(Sequence sequence) { return start({.due = now_, .sequence = std::move(sequence)}); }

bool Timers::running(TimerId timer) const {
    const auto found = timers_.find(timer);
    return found != timers_.end() && !found->second.ended;
}

void Timers::cancel(TimerId timer) {
    if (const auto found = timers_.find(timer); found != timers_.end()) {
        found->second.ended = true;
        next_due_ = now_; // so that what it holds is soon let go
    }
}

void Timers::cancel_all() {
    for (const auto& entry : timers_) {
        cancel(entry.first);
    }
}

TimerId Timers::start(float seconds, float period, std::function<void()> action) {
    if (!std::isfinite(seconds) || !action) {
        throw Error{"a timer needs a finite time and a function to call"};
    }
    return start({.due = now_ + seconds, .period = period, .action = std::move(action)});
}

TimerId Timers::start(Timer timer) {
    const TimerId id{++started_};
    next_due_ = std::min(next_due_, timer.due);
    if (spare_.empty()) {
        timers_.emplace_hint(timers_.end(), id, std::move(timer));
    } else {
        auto node = spare_.extract(spare_.begin());
        node.key() = id;
        node.mapped() = std::move(timer);
        timers_.insert(timers_.end(), std::move(node));
    }
    return id;
}

void Timers::advance(float dt) {
    now_ += dt;
    if (const double reached = reached_at(now_, dt); next_due_ <= reached) {
        fire_all(reached);
    }
}

void Timers::fire_all(double reached) {
    const TimerId newest{started_}; // those started meanwhile wait a tick
    for (auto entry = timers_.begin(); entry != timers_.end() && entry->first <= newest; ++entry) {
        fire(entry->second, reached);
    }
    next_due_ = std::numeric_limits<double>::infinity();
    for (auto entry = timers_.begin(); entry != timers_.end();) {
        if (entry->second.ended) {
            auto node = timers_.extract(entry++);
            node.mapped() = {};
            spare_.insert(std::move(node));
        } else {
            next_due_ = std::min(next_due_, entry++->second.due);
        }
    }
}

void Timers::fire(Timer& timer, double reached) const {
    if (!timer.action) {
        const bool over = timer.sequence.advance(timer.due, now_, reached, timer.ended);
        timer.ended = timer.ended || over;
        return;
    }
    while (!timer.ended && timer.due <= reached) {
        timer.due += timer.period;
        timer.ended = timer.period == 0.0F;
        timer.action();
    }
}

} // namespace hooke
