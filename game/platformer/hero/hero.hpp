#pragma once

#include "platformer/hero/poise.hpp"

namespace coil {

/// The collision group of the hero, whom enemies pass through.
inline constexpr hooke::Groups hero_group = 2;
/// The collision group of enemies.
inline constexpr hooke::Groups enemy_group = 4;

/// The player's robot: it runs and jumps, gets hurt, comes back and cheers. Its position is between its feet.
class Hero {
public:
    Hero(hooke::Scene& scene, hooke::Vec2 feet);

    /// Reads the input and moves.
    void update(float dt);

    /// Throws it up as a spring does.
    void spring();
    /// Settles a meeting with an enemy. If the hero came down on it, it bounces off and this is true; if not, it hurts.
    bool stomps(const hooke::Entity& enemy);
    /// The first half of that: it bounces off an enemy that it came down on, and says whether it did.
    bool bounces_off(const hooke::Entity& enemy);
    /// Throws it left (-1) or right (1), safe from enemies for a moment.
    void knock_back(float way);
    /// Puts it out of play, until `respawn`.
    void hurt();
    /// Brings it back, safe from enemies for a moment.
    void respawn(hooke::Vec2 feet);
    /// Takes the controls away, to celebrate.
    void cheer() { state_ = State::cheering; }
    /// Takes the controls away for a cut-scene, or gives them back.
    void set_waiting(bool waiting) { waiting_ = waiting; }
    /// Lets it jump once more in each flight.
    void allow_air_jump() { legs_.allow_air_jump(); }

    const hooke::Entity& body() const { return body_; }
    /// Whether the player has the controls.
    bool playing() const { return state_ == State::playing && !waiting_; }
    /// Whether an enemy can hurt it now.
    bool vulnerable() const { return playing() && grace_ == 0.0F; }
    /// Left (-1) or right (1).
    float facing() const { return poise_.facing(); }
    /// How far it is from being hurt, 0, to being ready to respawn, 1. It falls back to 0 afterwards.
    float blackout() const { return blackout_; }

private:
    enum class State { playing, hurt, cheering };

    Intent read_input() const;

    hooke::Scene& scene_;
    hooke::Entity body_;
    Legs legs_;
    Poise poise_{scene_, body_};
    State state_ = State::playing;
    float blackout_ = 0.0F;
    float grace_ = 0.0F; // seconds
    bool waiting_ = false;
};

} // namespace coil
