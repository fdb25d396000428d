#pragma once

#include <hooke/scene/behaviour.hpp>

#include <deque>
#include <functional>
#include <memory>
#include <vector>

namespace hooke {

class Entities;

/// A scene's behaviours, in the order of their making. One that has ended is passed over, and deleted by `sweep`.
class Behaviours {
public:
    explicit Behaviours(Entities& entities) : entities_{&entities} {}

    /// Keeps the behaviour that `make` gives, and calls the hooks that it has.
    Behaviour& adopt(const std::function<std::unique_ptr<Behaviour>()>& make, bool updates, bool draws);
    /// Lists one that is being constructed with its entity's others. Throws `Error` outside `adopt`.
    void link(Behaviour& behaviour);
    /// Ends one, and takes it off that list.
    void unlink(Behaviour& behaviour);
    /// The same, as it is being deleted.
    void forget(Behaviour& behaviour);
    /// Ends all of an entity's, given the first.
    void end_all(Behaviour* first);
    /// A behaviour's own timers.
    Timers& timers_of(Behaviour& behaviour);
    /// Those that have not ended.
    std::vector<Behaviour*> living() const;

    /// Calls their timers that are due by the scene's time.
    void run_timers(float dt);
    void update(float dt) const;
    void draw(Canvas& world) const;
    void draw_hud(Canvas& screen) const;
    void hash_state(StateHash& state) const;

    /// Deletes those that have ended. Call it before their entities are removed.
    void sweep();
    /// Ends and deletes them all.
    void clear();

private:
    struct Timed {
        double* alarm;
        const Behaviour* owner; // null if its constructor threw
    };

    template <class List, class Visit>
    static void each_living(const List& list, Visit visit);

    void end(Behaviour& behaviour);
    Timers& lent_to(const Behaviour& behaviour) { return timers_[static_cast<std::size_t>(behaviour.timers_)]; }

    Entities* entities_;
    std::vector<std::unique_ptr<Behaviour>> all_;
    std::vector<Behaviour*> updating_;
    std::vector<Behaviour*> drawing_;
    std::vector<Timed> timed_; // in the order that they first asked for timers
    std::deque<Timers> timers_;
    std::deque<double> alarms_; // when each of those is due; side by side, since each tick looks at them all
    std::vector<int> free_timers_;
    std::vector<std::unique_ptr<Behaviour>> leaving_;
    bool expecting_ = false; // a behaviour's constructor
    bool any_ended_ = false;
};

} // namespace hooke
