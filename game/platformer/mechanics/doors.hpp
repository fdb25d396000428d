#pragma once

#include "platformer/hero/hero.hpp"

#include <map>

namespace coil {

/// A level's doors, which start shut, and the levers that open them.
class Doors {
public:
    Doors(hooke::Scene& scene, const Hero& hero);

    /// Opens or shuts a door, and with it the camera wall that is its `veil`.
    void set_open(const hooke::Object& door, bool open);
    /// Rolls the shutters up and down.
    void update(float dt);

private:
    struct Door {
        hooke::Entity shutter;
        hooke::Entity bar; // the solid part, there while it is shut
        hooke::Vec2 full_scale{};
        float lowered = 1.0F;
    };

    void add_lever(const hooke::Object& object, const Hero& hero);

    hooke::Scene& scene_;
    std::map<int, Door> doors_; // by object id
};

} // namespace coil
