#pragma once

#include "platformer/scenes/level_scene.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace bots {

/// A place where the hero's feet can be.
struct Foothold {
    enum class Kind { ground, plank, spring, lift }; ///< A lift has one at each end of its track.

    hooke::Vec2 at{};
    Kind kind = Kind::ground;
};

/// A way from one foothold to another.
struct Move {
    enum class Gait { run, jump, drop_through };

    std::size_t from = 0;
    std::size_t to = 0;
    Gait gait = Gait::run;
    float cost = 0.0F; ///< About the seconds that it takes.
    int pause = 0;     ///< Ticks to stand still first.
};

/// The footholds of a level as it stands now, and the moves that look possible. It knows nothing of enemies.
class Footholds {
public:
    explicit Footholds(const coil::LevelScene& scene);

    const Foothold& operator[](std::size_t index) const { return footholds_[index]; }
    const std::vector<Move>& moves_from(std::size_t index) const { return moves_[index]; }
    std::size_t nearest(hooke::Vec2 point) const;
    /// The cost from each foothold to `goal`; infinite where there is no way.
    std::vector<float> costs_to(std::size_t goal) const;

private:
    void find_ground();
    void add_lifts();
    void link(std::size_t from, std::size_t to);
    std::optional<float> flight_time(const Foothold& from, const Foothold& to, float height) const;
    bool is_clear(hooke::Vec2 from, hooke::Vec2 to) const;

    const coil::LevelScene& scene_;
    coil::Movement movement_;
    std::vector<Foothold> footholds_;
    std::vector<std::vector<Move>> moves_;
};

} // namespace bots
