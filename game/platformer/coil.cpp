#include "platformer/coil.hpp"

#include "platformer/hero/movement.hpp"
#include "platformer/scenes/level_scene.hpp"
#include "platformer/scenes/title_scene.hpp"
#include "platformer/works/works_scene.hpp"

#include <string>
#include <vector>

namespace coil {

hooke::GameDef definition() {
    std::vector<hooke::Flag> flags = course_flags();
    flags.push_back({.name = "works", .value = "GAME", .help = "Play The Works at once, from saved game 1, 2 or 3."});
    return {.title = "Coil",
            .controls = {.actions = {{.name = "jump", .keys = "Space, Z, K", .pad = "a"},
                                     {.name = "attack", .keys = "X, J", .pad = "x"},
                                     {.name = "map", .keys = "M, Tab", .pad = "back"}}},
            .settings = hooke::Schema::of<Movement>(),
            .flags = flags};
}

std::unique_ptr<hooke::Scene> first_scene(hooke::Context& context) {
    if (const auto course = course_from(context.flags)) {
        return std::make_unique<LevelScene>(context, *course);
    }
    if (const auto game = context.flags.value("works")) {
        for (int slot = 1; slot <= works::slot_count; ++slot) {
            if (*game == std::to_string(slot)) {
                return std::make_unique<works::WorksScene>(context, slot);
            }
        }
        throw hooke::Error{R"(--works is "{}"; give a saved game from 1 to {})", *game, works::slot_count};
    }
    return std::make_unique<TitleScene>(context);
}

} // namespace coil
