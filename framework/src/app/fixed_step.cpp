#include "app/api/fixed_step.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {

int FixedStep::advance(double seconds) {
    constexpr double rounding = 1e-6; // ticks; a frame that falls on a tick must not start the next
    lead_ -= std::min(seconds * rate_, static_cast<double>(most_ticks_));
    const int due = std::max(0, static_cast<int>(std::ceil(-lead_ - rounding)));
    lead_ += due;
    ticks_ += due;
    return due;
}

float FixedStep::alpha() const { return std::clamp(static_cast<float>(1.0 - lead_), 0.0F, 1.0F); }

} // namespace hooke
