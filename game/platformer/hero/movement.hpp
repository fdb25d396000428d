#pragma once

#include <hooke/core/fields.hpp>

namespace coil {

/// The [hero] section of config.ini: every number behind how the hero moves.
struct Movement {
    float run_speed = 170.0F;
    float ground_acceleration = 1700.0F;
    float air_acceleration = 1300.0F;
    float gravity = 1250.0F;
    float jump_height = 58.0F;
    float release_gravity = 3.0F;
    float apex_speed = 50.0F;
    float apex_gravity = 0.5F;
    float fall_gravity = 1.2F;
    float max_fall_speed = 420.0F;
    float coyote_time = 0.1F;
    float jump_buffer = 0.12F;
    float corner_correction = 5.0F;
    float stomp_height = 52.0F;
    float spring_height = 120.0F;

    void declare(hooke::Fields& fields);

    /// The upward speed with which a held jump tops out at `height`, in ticks of `dt`.
    float launch_speed(float height, float dt) const;
    /// The vertical velocity a tick later. `soaring` is false once the player has let go of a jump.
    float fall(float velocity, bool soaring, float dt) const;
};

} // namespace coil
