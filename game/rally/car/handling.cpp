#include "rally/car/handling.hpp"

namespace dustline {

void Handling::declare(hooke::Fields& fields) {
    fields.add("car.top_speed", top_speed, {50, 1500, "px/s"}, "The most that the engine gives.");
    fields.add("car.acceleration", acceleration, {10, 3000, "px/s²"}, "The engine's pull from rest.");
    fields.add("car.braking", braking, {10, 10000, "px/s²"}, "How hard the brakes bite.");
    fields.add("car.reverse_speed", reverse_speed, {0, 1000, "px/s"}, "Top speed backwards.");
    fields.add("car.drag", drag, {0, 20, "1/s"}, "How fast a coasting car slows.");
    fields.add("car.turn_rate", turn_rate, {10, 720, "degrees/s"}, "How fast the car turns at full lock.");
    fields.add("car.turn_speed", turn_speed, {1, 1000, "px/s"}, "Below this speed, it turns more slowly.");
    fields.add("car.steering", steering, {1, 60, "1/s"}, "How quickly the turn answers the wheel.");
    fields.add("car.grip", grip, {0, 60, "1/s"}, "How fast the tyres stop a slide.");
    fields.add("car.carry", carry, {0, 1}, "The share of the speed lost to grip that is carried forwards.");
    fields.add("car.drift_grip", drift_grip, {0, 60, "1/s"}, "The grip while drift is held.");
    fields.add("car.drift_turn", drift_turn, {0.1F, 4, "x"}, "Multiplies the turn while drift is held.");
    fields.add("car.charge_time", charge_time, {0.05F, 10, "s"}, "A drift this long earns a boost.");
    fields.add("car.boost", boost, {1, 2, "x"}, "Multiplies the top speed in a boost.");
    fields.add("car.boost_time", boost_time, {0, 10, "s"}, "How long a boost lasts.");
}

} // namespace dustline
