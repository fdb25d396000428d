#pragma once

#include "platformer/works/works_scene.hpp"

#include <hooke/app/game.hpp>

namespace bots {

/// Where the hero is to get to, in tiles of a room.
struct Waypoint {
    enum class Errand {
        stand,       ///< Stand there.
        strike_left, ///< Stand there, and then strike.
        strike_right,
        ride,  ///< Stand on the swing that is nearest to it.
        touch, ///< Take the gem there, and land anywhere.
    };

    std::string_view room;
    hooke::Vec2 tile{};
    Errand errand = Errand::stand;
};

/// One way of going about a waypoint.
struct Approach {
    int pause = 0;         ///< Ticks to stand still first.
    int jumps = 0;         ///< With none, it only climbs what is in its way.
    float take_off = 0.0F; ///< Px from the goal. It jumps at a brink in any case.
};

/// One move of a fight, which lasts a moment or as long as its jumps take.
struct Dodge {
    float way = 0.0F; ///< Left (-1), right (1) or neither.
    int jumps = 0;
};

/// Works the keys in The Works. It reads every line, and strikes whatever comes within reach. Each action ticks the
/// game until it is over, and says whether it was done unhurt.
class ChapterBot {
public:
    explicit ChapterBot(hooke::Game& game) : game_{game}, scene_{*game.find<coil::works::WorksScene>()} {}

    const coil::works::WorksScene& scene() const { return scene_; }
    const hooke::Entity& hero() const { return scene_.player().hero().body(); }
    /// Where a waypoint is in the world now.
    hooke::Vec2 goal_of(const Waypoint& waypoint) const;

    bool go(const Waypoint& waypoint, const Approach& approach);
    bool dodge(Dodge move);
    bool wait(int ticks);

private:
    bool reach(const Waypoint& waypoint, const Approach& approach);
    bool press(float way, bool jump = false, bool down = false, bool strike = false);
    void tick(float way, bool jump, bool down, bool strike);
    bool holds_jump(int& jumps) const;
    float steer(float distance) const;
    bool has_ground_ahead(float way) const;
    bool is_block_ahead(float way) const;
    float way_to_strike() const;

    hooke::Game& game_;
    const coil::works::WorksScene& scene_;
    bool jumping_ = false; // held in the last tick
    int since_blow_ = 99;  // ticks
};

} // namespace bots
