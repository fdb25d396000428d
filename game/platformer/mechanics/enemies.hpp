#pragma once

#include "platformer/hero/hero.hpp"
#include "platformer/mechanics/shuttle.hpp"

#include <vector>

namespace coil {

/// A level's crawlers and bats. A stomp squashes one, and any other touch hurts.
class Enemies {
public:
    Enemies(hooke::Scene& scene, Hero& hero);

    void update(float dt);

private:
    struct Crawler {
        hooke::Entity body;
        float heading = -1.0F;
    };

    void add_crawler(const hooke::Object& object);
    void add_bat(const hooke::Object& object);
    bool must_turn(const Crawler& crawler) const;
    void squash(const hooke::Entity& enemy);

    hooke::Scene& scene_;
    std::vector<Crawler> crawlers_;
    std::vector<Shuttle> bats_;
};

} // namespace coil
