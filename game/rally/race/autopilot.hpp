#pragma once

#include "rally/car/car.hpp"
#include "rally/race/track.hpp"

namespace dustline {

/// How to drive `car` round the track at up to `speed`, keeping `lane` pixels to the right of its middle.
Command autopilot(const Car& car, const Track& track, float speed, float lane);

} // namespace dustline
