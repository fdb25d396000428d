#pragma once

#include "platformer/mechanics/doors.hpp"
#include "platformer/mechanics/golem.hpp"

namespace coil {

/// A room that locks the hero in with its golem, until one of them wins.
class Arena {
public:
    Arena(hooke::Scene& scene, Hero& hero, Doors& doors, const hooke::Object& room);

    void update(float dt);
    /// Calls off a fight that the hero has lost.
    void reset();

    bool locked() const { return locked_; }
    const Golem& golem() const { return golem_; }

private:
    void lock();

    hooke::Scene& scene_;
    Doors& doors_;
    const hooke::Object& entrance_;
    const hooke::Object& exit_;
    Golem golem_;
    bool locked_ = false;
};

} // namespace coil
