#pragma once

#include "platformer/mechanics/doors.hpp"
#include "platformer/mechanics/golem.hpp"

namespace coil {

/// A room that locks the hero in with its golem, until one of them wins.
class Arena : public hooke::Behaviour {
public:
    Arena(const hooke::Entity& self, const Hero& hero, Golem& keeper);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;
    /// Calls off a fight that the hero has lost.
    void reset();

    bool locked() const { return locked_; }
    const Golem& golem() const { return golem_; }

private:
    void lock();

    Door& entrance_ = Door::named_by(scene(), entity().object(), "entrance");
    Door& exit_ = Door::named_by(scene(), entity().object(), "exit");
    Golem& golem_;
    bool locked_ = false;
};

/// Adds the level's arenas, each with its golem. The doors must be there.
void add_arenas(hooke::Scene& scene, Hero& hero);

} // namespace coil
