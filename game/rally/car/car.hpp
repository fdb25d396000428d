#pragma once

#include "rally/car/handling.hpp"

#include <hooke/scene/scene.hpp>

namespace dustline {

/// What a driver does in one tick.
struct Command {
    float steer = 0.0F;    ///< From -1, left, to 1.
    float throttle = 0.0F; ///< 0 to 1.
    float brake = 0.0F;    ///< 0 to 1. At rest, it reverses.
    bool drift = false;
};

/// A body that rolls the way it faces, and slides when the tyres let go.
class Car {
public:
    /// Spawns a car of the kind "car". `def` gives its place and its look.
    Car(hooke::Scene& scene, hooke::EntityDef def);

    /// Sets the body's velocity and spin for this tick. Collisions are left to the physics.
    void drive(const Command& command, const Handling& handling, float dt);
    /// Puts it somewhere else, rolling forwards at `speed`.
    void place(hooke::Vec2 position, float angle, float speed);

    const hooke::Entity& body() const { return body_; }
    /// In px/s: x is forwards, and y is the slide to its right.
    hooke::Vec2 motion() const { return hooke::rotated(body_.velocity(), -body_.angle()); }
    /// The world point at an offset in the car's own frame.
    hooke::Vec2 point(hooke::Vec2 offset) const { return body_.position() + hooke::rotated(offset, body_.angle()); }
    /// What it was last told.
    const Command& command() const { return command_; }
    /// Whether the tyres have let go.
    bool sliding() const;
    /// Whether ending the drift now would boost it.
    bool charged() const { return charge_ >= 1.0F; }
    bool boosting() const { return boost_left_ > 0.0F; }

private:
    void charge_boost(const Handling& handling, float dt);
    hooke::Vec2 gripped(hooke::Vec2 motion, const Handling& handling, float dt) const;
    float powered(float speed, const Handling& handling, float dt) const;
    void steer(float speed, const Handling& handling, float dt) const;

    hooke::Entity body_;
    Command command_;
    float charge_ = 0.0F;     // 1 is full
    float boost_left_ = 0.0F; // seconds
};

} // namespace dustline
