#pragma once

#include "platformer/hero/hero.hpp"

#include <hooke/scene/behaviour.hpp>

namespace coil {

/// The keeper of an arena. Awake, it leaps at the hero and slams down, until it has been stomped three times.
class Golem : public hooke::Behaviour {
public:
    static constexpr int full_health = 3;

    /// The entity of one that stands on the foot of `object`.
    static hooke::EntityDef def(const hooke::Object& object);
    /// It keeps to `floor`, the arena's rectangle.
    Golem(const hooke::Entity& self, Hero& hero, const hooke::Rect& floor);

    void update(float dt) override;
    void wake();
    /// Puts it back to sleep where it began, unhurt.
    void reset();

    int health() const { return health_; }

private:
    enum class State { asleep, resting, leaping, reeling, fleeing, down };

    void rest(State state, float seconds);
    void leap_to(float x, State state);
    void slam();
    void take_hit();
    void show(float dt);

    Hero& hero_;
    hooke::Vec2 home_ = entity().position();
    hooke::Rect floor_;
    State state_ = State::asleep;
    float wait_ = 0.0F; // seconds until it leaps
    float squash_ = 0.0F;
    int health_ = full_health;
};

} // namespace coil
