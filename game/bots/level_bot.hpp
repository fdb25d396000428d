#pragma once

#include "bots/footholds.hpp"
#include "platformer/mechanics/golem.hpp"

#include <hooke/app/game.hpp>

namespace bots {

/// Works the platformer's keys. Each action ticks the game until it is over, and says whether it went as it was meant
/// to.
class LevelBot {
public:
    explicit LevelBot(hooke::Game& game) : game_{game}, scene_{*game.find<coil::LevelScene>()} {}

    const coil::LevelScene& scene() const { return scene_; }
    const hooke::Entity& hero() const { return scene_.hero().body(); }

    /// Runs left (-1) or right (1), or stands still (0).
    bool run(float way, int ticks);
    /// Runs along the ground to `x`, and pulls up there.
    bool run_to(float x);
    /// Goes from one foothold to another, and waits for a lift if it has to.
    bool make(const Move& move, const Footholds& footholds);
    /// Runs at a golem, and jumps on its head.
    bool stomp(const coil::Golem& golem);

private:
    bool cross(const Move& move, const Footholds& footholds);
    bool press(float way, bool jump = false, bool down = false);
    bool wait_for_lift(hooke::Vec2 place);
    float steer_to(hooke::Vec2 goal) const;
    bool is_rising() const;
    bool has_taken_off() const { return is_rising() && !hero().on_ground(); }
    bool is_sprung() const;

    hooke::Game& game_;
    const coil::LevelScene& scene_;
    float way_ = 0.0F; // held in the last tick
};

} // namespace bots
