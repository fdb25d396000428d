#include <hooke/core/error.hpp>
#include <hooke/scene/timers.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {

std::strong_ordering TimerId::operator<=>(const TimerId& other) const {
    return std::pair{number_, other.owner_.owner_before(owner_)} <=>
           std::pair{other.number_, owner_.owner_before(other.owner_)};
}

TimerId Timers::after(float seconds, std::function<void()> action) { return start(seconds, 0.0F, std::move(action)); }

TimerId Timers::every(float seconds, std::function<void()> action) {
    if (seconds < 0.001F) {
        throw Error{"a timer cannot repeat every {} s; give it 0.001 s or more", seconds};
    }
    return start(seconds, seconds, std::move(action));
}

TimerId Timers::run(Sequence sequence) { return start({.due = now(), .sequence = std::move(sequence)}); }

bool Timers::running(const TimerId& timer) const {
    const std::shared_ptr<const void> owner = timer.owner_.lock();
    if (!owner) {
        return false;
    }
    if (owner != identity_) {
        throw Error{"this timer was started by other timers; ask those that started it, as a scene's timers(), its "
                    "unscaled_timers() and each behaviour's timers() are apart"};
    }
    const auto found = timers_.find(timer.number_);
    return found != timers_.end() && !found->second.ended;
}

void Timers::cancel(const TimerId& timer) {
    if (running(timer)) {
        timers_.at(timer.number_).ended = true;
        wake_by(now()); // so that what it holds is soon let go
    }
}

void Timers::cancel_all() {
    for (auto& entry : timers_) {
        entry.second.ended = true;
    }
    wake_by(now());
}

TimerId Timers::start(float seconds, float period, std::function<void()> action) {
    if (!std::isfinite(seconds) || !action) {
        throw Error{"a timer needs a finite time and a function to call"};
    }
    return start({.due = now() + seconds, .period = period, .action = std::move(action)});
}

TimerId Timers::start(Timer timer) {
    if (!identity_) {
        identity_ = std::make_shared<char>();
    }
    TimerId id;
    id.owner_ = identity_;
    id.number_ = ++started_;
    timer.started = now();
    wake_by(timer.due);
    if (spare_.empty()) {
        timers_.emplace_hint(timers_.end(), id.number_, std::move(timer));
    } else {
        auto node = spare_.extract(spare_.begin());
        node.key() = id.number_;
        node.mapped() = std::move(timer);
        timers_.insert(timers_.end(), std::move(node));
    }
    return id;
}

void Timers::wake_by(double time) {
    next_due_ = std::min(next_due_, time);
    if (alarm_) {
        *alarm_ = std::min(*alarm_, time);
    }
}

void Timers::advance(float dt) {
    now_ += dt;
    if (const double reached = reached_at(now_, dt); next_due_ <= reached) {
        fire_all(reached);
    }
}

void Timers::fire_all(double reached) {
    const std::uint64_t newest = started_; // those started meanwhile wait a tick
    for (auto entry = timers_.begin(); entry != timers_.end() && entry->first <= newest; ++entry) {
        if (!clock_ || entry->second.started < now()) { // and so do those that earlier timers of the scene started
            fire(entry->second, reached);
        }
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
        const bool over = timer.sequence.advance(timer.due, now(), reached, timer.ended);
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
