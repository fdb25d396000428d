#pragma once

#include "platformer/hero/hero.hpp"

namespace coil {

/// The keeper of an arena. Awake, it leaps at the hero and slams down, until it has been stomped three times.
class Golem {
public:
    static constexpr int full_health = 3;

    /// It keeps to `floor`, the arena's rectangle.
    Golem(hooke::Scene& scene, Hero& hero, const hooke::Object& object, const hooke::Rect& floor);

    void update(float dt);
    void wake();
    /// Puts it back to sleep where it began, unhurt.
    void reset();

    const hooke::Entity& body() const { return body_; }
    int health() const { return health_; }

private:
    enum class State { asleep, resting, leaping, reeling, fleeing, down };

    void rest(State state, float seconds);
    void leap_to(float x, State state);
    void slam();
    void take_hit();
    void show(float dt);

    hooke::Scene& scene_;
    Hero& hero_;
    hooke::Entity body_;
    hooke::Vec2 home_;
    hooke::Rect floor_;
    State state_ = State::asleep;
    float wait_ = 0.0F; // seconds until it leaps
    float squash_ = 0.0F;
    int health_ = full_health;
};

} // namespace coil
