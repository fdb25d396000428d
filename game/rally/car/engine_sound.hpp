#pragma once

#include "rally/car/car.hpp"

namespace dustline {

/// An engine's note, which climbs through the gears.
class EngineSound {
public:
    /// `idle` is how it sounds at idle.
    EngineSound(hooke::Audio& audio, hooke::SoundOptions idle)
        : idle_{idle}, loop_{audio.loop("sounds/engine.wav", idle)} {}

    /// Follows the car's speed. At rest, `throttle` revs it.
    void update(float speed, float throttle, float dt);
    /// Falls silent until the next `update`.
    void hush() { loop_.set({.volume = 0.0F}); }

private:
    hooke::SoundOptions idle_;
    hooke::SoundLoop loop_;
    float revs_ = 0.0F; // 0 at idle, about 1 at the top of a gear
};

} // namespace dustline
