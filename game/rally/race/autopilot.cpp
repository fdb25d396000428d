#include "rally/race/autopilot.hpp"

#include <algorithm>

namespace dustline {

Command autopilot(const Car& car, const Track& track, float speed, float lane) {
    constexpr float least_sight = 60.0F; // px
    constexpr float foresight = 0.3F;    // seconds
    constexpr float full_lock = 25.0F;   // degrees off course

    const hooke::Vec2 position = car.body().position();
    const float ahead = track.distance_of(position) + least_sight + foresight * std::abs(car.motion().x);
    const hooke::Vec2 goal = track.point_at(ahead) + lane * hooke::direction(track.angle_at(ahead) + 90.0F);
    const float off_course = hooke::shorter_arc(car.body().angle(), hooke::angle_of(goal - position));
    return {.steer = std::clamp(off_course / full_lock, -1.0F, 1.0F),
            .throttle = std::clamp((speed - car.motion().x) / 10.0F, 0.0F, 1.0F)};
}

} // namespace dustline
