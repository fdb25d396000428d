#pragma once

#include "platformer/hero/hero.hpp"

#include <hooke/scene/behaviour.hpp>

namespace coil {

/// A small enemy. A stomp squashes it, and any other touch hurts.
class Critter : public hooke::Behaviour {
public:
    Critter(const hooke::Entity& self, Hero& hero);

    void squash();
};

/// Brings the level's crawlers and bats to life.
void add_enemies(hooke::Scene& scene, Hero& hero);

} // namespace coil
