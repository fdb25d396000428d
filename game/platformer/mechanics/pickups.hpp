#pragma once

#include "platformer/hero/hero.hpp"

namespace coil {

/// How many of something the hero has found.
struct Count {
    int found = 0;
    int total = 0;
};

/// A level's coins and gems.
class Pickups {
public:
    Pickups(hooke::Scene& scene, const Hero& hero);

    Count coins() const { return coins_; }
    Count gems() const { return gems_; }

private:
    int scatter(std::string_view kind);
    void collect(const hooke::Entity& pickup);

    hooke::Scene& scene_;
    Count coins_{.total = scatter("coin")};
    Count gems_{.total = scatter("gem")};
    double last_coin_time_ = 0.0;
    int streak_ = 0;
};

} // namespace coil
