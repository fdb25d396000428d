#include "platformer/mechanics/lifts.hpp"

#include "platformer/mechanics/markup.hpp"

namespace coil {

Lifts::Lifts(hooke::Scene& scene) {
    for (const hooke::Object* track : scene.level().objects("lift")) {
        const hooke::Entity platform = scene.spawn({.kind = "lift",
                                                    .sprite = "sprites/lift.tsx",
                                                    .clip = "lift",
                                                    .body = hooke::Body::kinematic,
                                                    .shape = hooke::Shape::box({48, 10}, {0, -3}),
                                                    .collision = {.one_way = true}});
        lifts_.emplace_back(platform, track->outline(), measure(*track, "speed", 60));
    }
}

void Lifts::update(float dt) {
    for (Shuttle& lift : lifts_) {
        lift.update(dt);
    }
}

} // namespace coil
