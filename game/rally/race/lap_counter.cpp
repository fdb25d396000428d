#include "rally/race/lap_counter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dustline {
namespace {

constexpr float room_to_reverse = 120.0F; // px

} // namespace

LapCounter::LapCounter(float length, float distance) : length_{length}, progress_{std::remainder(distance, length)} {}

std::optional<float> LapCounter::update(float distance, float clock) {
    const float step = std::remainder(distance - progress_, length_);
    const float dt = clock - std::exchange(clock_, clock);
    progress_ += step;
    reversed_ = std::clamp(reversed_ - step, 0.0F, 1.5F * room_to_reverse);

    const float beyond = progress_ - length_ * static_cast<float>(done() + 1);
    if (beyond <= 0.0F) {
        return std::nullopt;
    }
    const float crossed_at = clock - dt * beyond / step; // within the tick
    return times_.emplace_back(crossed_at - std::exchange(lap_start_, crossed_at));
}

bool LapCounter::wrong_way() const { return reversed_ > room_to_reverse; }

} // namespace dustline
