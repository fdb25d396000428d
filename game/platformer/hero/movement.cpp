#include "platformer/hero/movement.hpp"

#include <algorithm>
#include <cmath>

namespace coil {

void Movement::declare(hooke::Fields& fields) {
    fields.add("hero.run_speed", run_speed, {10, 1000, "px/s"}, "Top speed.");
    fields.add("hero.ground_acceleration", ground_acceleration, {10, 50000, "px/s²"},
               "How fast a run starts and stops.");
    fields.add("hero.air_acceleration", air_acceleration, {0, 50000, "px/s²"}, "The same, in the air.");
    fields.add("hero.gravity", gravity, {50, 10000, "px/s²"}, "The pull on everything that falls.");
    fields.add("hero.jump_height", jump_height, {1, 500, "px"}, "How high a held jump goes.");
    fields.add("hero.release_gravity", release_gravity, {1, 20}, "Multiplies gravity in a jump that was let go.");
    fields.add("hero.apex_speed", apex_speed, {0, 200, "px/s"}, "Slower than this, a held jump is at its top.");
    fields.add("hero.apex_gravity", apex_gravity, {0.1F, 1}, "Multiplies gravity at the top of a held jump.");
    fields.add("hero.fall_gravity", fall_gravity, {0.1F, 10}, "Multiplies gravity on the way down.");
    fields.add("hero.max_fall_speed", max_fall_speed, {10, 3000, "px/s"}, "No fall is faster.");
    fields.add("hero.coyote_time", coyote_time, {0, 1, "s"}, "How long after leaving a ledge a jump still works.");
    fields.add("hero.jump_buffer", jump_buffer, {0, 1, "s"}, "How long before landing a jump may be pressed.");
    fields.add("hero.corner_correction", corner_correction, {0, 12, "px"},
               "How far a jump is nudged round a ceiling's corner.");
    fields.add("hero.stomp_height", stomp_height, {1, 500, "px"}, "How high an enemy bounces the hero, jump held.");
    fields.add("hero.spring_height", spring_height, {1, 1000, "px"}, "How high a spring throws the hero.");
}

float Movement::launch_speed(float height, float dt) const {
    const float squared = 2.0F * gravity * height;
    const float hang = apex_speed * apex_speed * (1.0F / apex_gravity - 1.0F); // what the light top adds
    const float speed = std::sqrt(std::max(squared - hang, squared * apex_gravity));
    return speed - gravity * dt / 2.0F; // the first tick is spent at full speed
}

float Movement::fall(float velocity, bool soaring, float dt) const {
    float scale = 1.0F;
    if (soaring && std::abs(velocity) < apex_speed) {
        scale = apex_gravity;
    } else if (velocity >= 0.0F) {
        scale = fall_gravity;
    } else if (!soaring) {
        scale = release_gravity;
    }
    return std::min(velocity + gravity * scale * dt, max_fall_speed);
}

} // namespace coil
