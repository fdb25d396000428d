#include "platformer/mechanics/lifts.hpp"

#include "platformer/mechanics/markup.hpp"
#include "platformer/mechanics/shuttle.hpp"

namespace coil {

void add_lifts(hooke::Scene& scene) {
    const hooke::EntityDef platform{.sprite = "sprites/lift.tsx",
                                    .clip = "lift",
                                    .body = hooke::Body::kinematic,
                                    .shape = hooke::Shape::box({48, 10}, {0, -3}),
                                    .collision = {.one_way = true}};
    scene.spawn_each("lift", platform, [](const hooke::Entity& lift) {
        lift.turn_to(0); // however its track is turned
        lift.add<Shuttle>(lift.object().outline(), measure(lift.object(), "speed", 60));
    });
}

} // namespace coil
