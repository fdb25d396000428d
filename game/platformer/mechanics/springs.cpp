#include "platformer/mechanics/springs.hpp"

#include "platformer/mechanics/markup.hpp"

namespace coil {

void add_springs(hooke::Scene& scene, Hero& hero) {
    const auto pad = hooke::Shape::box({14, 9}, {0, 3.5F});
    scene.spawn_each("spring", fixture("sprites/items.tsx", "spring", pad),
                     [&scene, &hero](const hooke::Entity& spring) {
                         scene.on_enter(hero.body(), spring, [&scene, &hero, spring] {
                             hero.spring();
                             spring.play("spring_bounce", {.once = true, .restart = true});
                             scene.audio().play("sounds/spring.wav");
                         });
                     });
}

} // namespace coil
