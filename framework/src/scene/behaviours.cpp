#include "scene/behaviours.hpp"

#include "core/api/prefetch.hpp"
#include "scene/entities.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace hooke {

// By index, since a visit may add to the list. Those added wait for the next round.
template <class List, class Visit>
void Behaviours::each_living(const List& list, Visit visit) {
    constexpr std::size_t ahead = 8;
    for (std::size_t index = 0, count = list.size(); index < count; ++index) {
        // They lie scattered, and a processor cannot see past a call whose class it fails to guess.
        const Behaviour* const coming = &*list[std::min(index + ahead, count - 1)];
        prefetch(coming);
        prefetch(coming + 1); // where the subclass's members begin
        if (Behaviour& behaviour = *list[index]; !behaviour.ended_) {
            visit(behaviour);
        }
    }
}

Behaviour& Behaviours::adopt(const std::function<std::unique_ptr<Behaviour>()>& make, bool updates, bool draws) {
    const bool outer = std::exchange(expecting_, true);
    std::unique_ptr<Behaviour> made = make();
    expecting_ = outer;
    Behaviour& behaviour = *all_.emplace_back(std::move(made));
    behaviour.adopted_ = true;
    leaving_.reserve(all_.capacity()); // so that destroying never allocates
    if (updates) {
        updating_.push_back(&behaviour);
    }
    if (draws) {
        drawing_.push_back(&behaviour);
    }
    return behaviour;
}

void Behaviours::link(Behaviour& behaviour) {
    if (!std::exchange(expecting_, false)) {
        throw Error{"a behaviour belongs to its entity; make it with spawn<T>(), spawn_each<T>() or entity.add<T>()"};
    }
    Behaviour** last = &entities_->first_behaviour(behaviour.entity_);
    while (*last) {
        last = &(*last)->next_;
    }
    *last = &behaviour;
    if (!behaviour.entity_.alive()) {
        end(behaviour);
    }
}

void Behaviours::unlink(Behaviour& behaviour) {
    end(behaviour);
    for (Behaviour** place = &entities_->first_behaviour(behaviour.entity_); *place; place = &(*place)->next_) {
        if (*place == &behaviour) {
            *place = behaviour.next_;
            break;
        }
    }
}

void Behaviours::forget(Behaviour& behaviour) {
    unlink(behaviour);
    if (!behaviour.adopted_) {
        for (Timed& timed : timed_) {
            timed.owner = timed.owner == &behaviour ? nullptr : timed.owner;
        }
    }
    if (behaviour.timers_ >= 0) {
        const Timers ended = std::exchange(lent_to(behaviour), {});
        free_timers_.push_back(behaviour.timers_);
    }
}

void Behaviours::end_all(Behaviour* first) {
    for (Behaviour* behaviour = first; behaviour; behaviour = behaviour->next_) {
        end(*behaviour);
    }
}

void Behaviours::end(Behaviour& behaviour) {
    if (!std::exchange(behaviour.ended_, true)) {
        any_ended_ = true;
        entities_->rules.cancel_all_of(behaviour);
        if (behaviour.timers_ >= 0) {
            lent_to(behaviour).cancel_all();
        }
    }
}

Timers& Behaviours::timers_of(Behaviour& behaviour) {
    const bool is_new = behaviour.timers_ < 0;
    if (is_new && free_timers_.empty()) {
        behaviour.timers_ = static_cast<int>(timers_.size());
        timers_.emplace_back();
        alarms_.emplace_back();
        free_timers_.reserve(std::bit_ceil(timers_.size())); // so that destroying never allocates
    } else if (is_new) {
        behaviour.timers_ = free_timers_.back();
        free_timers_.pop_back();
    }
    Timers& timers = lent_to(behaviour);
    timers.clock_ = &entities_->scene.timers().now_;
    timers.alarm_ = &alarms_[static_cast<std::size_t>(behaviour.timers_)];
    *timers.alarm_ = timers.next_due_;
    if (is_new && !behaviour.ended_) {
        timed_.push_back({timers.alarm_, &behaviour});
    }
    return timers;
}

std::vector<Behaviour*> Behaviours::living() const {
    std::vector<Behaviour*> found;
    each_living(all_, [&](Behaviour& behaviour) { found.push_back(&behaviour); });
    return found;
}

void Behaviours::update(float dt) const {
    each_living(updating_, [dt](Behaviour& behaviour) { behaviour.update(dt); });
}

void Behaviours::run_timers(float dt) {
    const double reached = Timers::reached_at(entities_->scene.timers().now(), dt);
    // NOLINTNEXTLINE(modernize-loop-convert): a timer may add to the list
    for (std::size_t index = 0, count = timed_.size(); index < count; ++index) {
        if (const auto [alarm, owner] = timed_[index]; *alarm <= reached && owner != nullptr && !owner->ended_) {
            Timers& timers = lent_to(*owner);
            timers.fire_all(reached);
            *alarm = timers.next_due_;
        }
    }
}

void Behaviours::draw(Canvas& world) const {
    each_living(drawing_, [&](Behaviour& behaviour) { behaviour.draw(world); });
}

void Behaviours::draw_hud(Canvas& screen) const {
    each_living(drawing_, [&](Behaviour& behaviour) { behaviour.draw_hud(screen); });
}

void Behaviours::hash_state(StateHash& state) const {
    each_living(all_, [&](const Behaviour& behaviour) { behaviour.hash_state(state); });
}

// The lists are whole before any destructor runs, since one may make or end other behaviours.
void Behaviours::sweep() {
    while (std::exchange(any_ended_, false)) {
        const auto has_ended = [](const Behaviour* behaviour) { return behaviour == nullptr || behaviour->ended_; };
        std::erase_if(updating_, has_ended);
        std::erase_if(drawing_, has_ended);
        std::erase_if(timed_, [&](const Timed& timed) { return has_ended(timed.owner); });
        for (std::unique_ptr<Behaviour>& behaviour : all_) {
            if (behaviour->ended_) {
                leaving_.push_back(std::move(behaviour));
            }
        }
        std::erase(all_, nullptr);
        while (!leaving_.empty()) {
            const std::unique_ptr<Behaviour> last = std::move(leaving_.back());
            leaving_.pop_back();
        }
    }
}

void Behaviours::clear() {
    while (!all_.empty()) {
        each_living(all_, [this](Behaviour& behaviour) { end(behaviour); });
        sweep();
    }
}

} // namespace hooke
