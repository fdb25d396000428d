#pragma once

#include "platformer/hero/hero.hpp"

namespace coil {

/// The flags that the hero comes back to.
class Checkpoints {
public:
    /// Until a flag is touched, the hero comes back to where it is now.
    Checkpoints(hooke::Scene& scene, const Hero& hero);

    /// The foot of the flag that was touched last.
    hooke::Vec2 place() const { return place_; }

private:
    void light(const hooke::Entity& flag);

    hooke::Scene& scene_;
    hooke::Entity lit_;
    hooke::Vec2 place_;
};

} // namespace coil
