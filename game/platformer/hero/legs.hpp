#pragma once

#include "platformer/hero/movement.hpp"

#include <hooke/scene/entity.hpp>

#include <optional>

namespace coil {

/// What the player asks of the hero in one tick.
struct Intent {
    float run = 0.0F;  ///< From -1, left, to 1.
    bool jump = false; ///< Pressed in this tick.
    bool holds_jump = false;
    bool holds_down = false;
};

/// The rules of running and jumping.
class Legs {
public:
    /// What came of a tick, for sight and sound.
    struct Events {
        bool jumped = false;
        bool air_jumped = false;
        float landing_speed = 0.0F; ///< In px/s; zero unless it has just landed.
    };

    /// Sets the body's velocity for this tick.
    Events move(const hooke::Entity& body, const Intent& intent, const Movement& movement, float dt);
    /// Throws the body `height` px up in the next tick. If `steerable`, only as long as jump is held.
    void launch(float height, bool steerable) { launch_ = {height, steerable}; }
    /// Sets the speed of the run, from which the player has to win it back.
    void shove(float speed) { speed_ = speed; }
    /// Lets it jump once more in each flight.
    void allow_air_jump() { has_air_jump_ = true; }
    /// Forgets the run and the flight.
    void reset();
    /// The speed of the run, without that of the ground.
    float speed() const { return speed_; }

private:
    struct Launch {
        float height = 0.0F;
        bool steerable = true;
    };

    void run(const hooke::Entity& body, float wish, float acceleration, float dt);
    bool try_jump(const hooke::Entity& body, const Intent& intent, const Movement& movement, float dt);
    bool try_air_jump(const hooke::Entity& body, const Intent& intent, const Movement& movement);

    std::optional<Launch> launch_;
    hooke::Vec2 ground_velocity_{}; // of the ground last stood on, which carries on through a jump
    float speed_ = 0.0F;
    float fall_speed_ = 0.0F;
    float coyote_ = 0.0F; // seconds left in which a jump works
    float buffer_ = 0.0F; // seconds left in which a press waits for the ground
    bool thrown_ = false; // letting go of jump does not cut this flight short
    bool has_air_jump_ = false;
    bool air_jump_spent_ = false;
};

} // namespace coil
