#include "rally/car/engine_sound.hpp"

#include <algorithm>

namespace dustline {

void EngineSound::update(float speed, float throttle, float dt) {
    constexpr float gear_span = 140.0F; // px/s
    constexpr float top_gear = 2.0F;

    const float gears = std::abs(speed) / gear_span;
    const float gear = std::min(std::floor(gears), top_gear);
    const float wanted = std::min(0.2F * gear + 0.55F * (gears - gear) + 0.35F * throttle, 2.0F);
    revs_ = hooke::approach(revs_, wanted, 4.0F * dt);
    loop_.set({.volume = idle_.volume * (1.0F + 0.6F * revs_),
               .pitch = idle_.pitch * (1.0F + 1.5F * revs_),
               .pan = idle_.pan});
}

} // namespace dustline
