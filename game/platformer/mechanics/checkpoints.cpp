#include "platformer/mechanics/checkpoints.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"

namespace coil {

Checkpoints::Checkpoints(hooke::Scene& scene, const Hero& hero) : scene_{scene}, place_{hero.body().position()} {
    const auto too_tall_to_jump = hooke::Shape::box({16, 96}, {0, -24});
    const hooke::EntityDef pole = fixture("sprites/flags.tsx", "checkpoint", too_tall_to_jump);
    scene.spawn_each("checkpoint", pole, [this, &hero](const hooke::Entity& flag) {
        scene_.on_enter(hero.body(), flag, [this, flag] { light(flag); });
    });
}

void Checkpoints::light(const hooke::Entity& flag) {
    if (flag == lit_) {
        return;
    }
    if (lit_.alive()) {
        lit_.play("checkpoint");
    }
    lit_ = flag;
    place_ = {flag.position().x, flag.object().outline().bounds().max.y};
    flag.play("checkpoint_lit");
    scene_.emit(flag.position(), effects::sparkles);
    scene_.audio().play("sounds/checkpoint.wav");
}

} // namespace coil
