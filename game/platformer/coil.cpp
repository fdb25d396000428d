#include "platformer/coil.hpp"

#include "platformer/hero/movement.hpp"
#include "platformer/scenes/level_scene.hpp"
#include "platformer/scenes/title_scene.hpp"

namespace coil {

hooke::GameDef definition() {
    return {.title = "Coil",
            .controls = {.actions = {{.name = "jump", .keys = "Space, Z, K", .pad = "a"}}},
            .settings = hooke::Schema::of<Movement>(),
            .flags = course_flags()};
}

std::unique_ptr<hooke::Scene> first_scene(hooke::Context& context) {
    if (const auto course = course_from(context.flags)) {
        return std::make_unique<LevelScene>(context, *course);
    }
    return std::make_unique<TitleScene>(context);
}

} // namespace coil
