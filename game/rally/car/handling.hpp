#pragma once

#include <hooke/core/fields.hpp>

namespace dustline {

/// The [car] section of config.ini: every number behind how a car drives.
struct Handling {
    float top_speed = 400.0F;
    float acceleration = 360.0F;
    float braking = 620.0F;
    float reverse_speed = 120.0F;
    float drag = 0.6F;
    float turn_rate = 118.0F;
    float turn_speed = 110.0F;
    float steering = 10.0F;
    float grip = 6.0F;
    float carry = 0.6F;
    float drift_grip = 2.6F;
    float drift_turn = 1.3F;
    float charge_time = 0.5F;
    float boost = 1.3F;
    float boost_time = 0.9F;

    void declare(hooke::Fields& fields);
};

} // namespace dustline
