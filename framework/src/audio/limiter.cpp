#include "audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {

void Limiter::apply(std::span<Vec2> frames) {
    for (Vec2& frame : frames) {
        if (oldest_ % ramp == 0) {
            plan_ramp();
        }
        const float gain = std::lerp(gain_from_, gain_to_, static_cast<float>(oldest_ % ramp) / ramp);
        frame = gain * std::exchange(waiting_[oldest_], frame);
        oldest_ = (oldest_ + 1) % delay;
    }
}

// Two ramps' frames are waiting, so both ends of every ramp are low enough for all that lies between them.
void Limiter::plan_ramp() {
    constexpr float recovery = 1.005F; // each ramp, which is 32 dB a second
    float peak = ceiling;
    for (const Vec2 frame : waiting_) {
        peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
    }
    gain_from_ = gain_to_;
    gain_to_ = std::min(ceiling / peak, recovery * gain_from_);
}

} // namespace hooke
