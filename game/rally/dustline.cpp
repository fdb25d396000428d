#include "rally/dustline.hpp"

#include "rally/scenes/race_scene.hpp"
#include "rally/scenes/title_scene.hpp"

#include <algorithm>
#include <array>

namespace dustline {
namespace {

Mode mode_named(const std::string& name) {
    const std::array<std::string, 3> names{"solo", "shared", "split"};
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index == std::ssize(names)) {
        throw hooke::Error{"--mode: there is no mode \"{}\"; {}", name, hooke::suggest(name, names)};
    }
    return static_cast<Mode>(index);
}

} // namespace

hooke::GameDef definition() {
    const std::vector<hooke::Action> actions{
        {.name = "accelerate", .keys = "W", .pad = "right_trigger, a", .keys_2 = "Up"},
        {.name = "brake", .keys = "S", .pad = "left_trigger, b", .keys_2 = "Down"},
        {.name = "drift", .keys = "Space", .pad = "right_shoulder, x", .keys_2 = "Right Shift, Right Ctrl"}};
    return {.title = "Dustline",
            .assets = "assets/rally",
            .controls = {.actions = actions, .players = 2},
            .settings = hooke::Schema::of<Handling, Rules>(),
            .flags = {{.name = "mode", .value = "MODE", .help = "Skip the title, and race: solo, shared or split."}}};
}

std::unique_ptr<hooke::Scene> first_scene(hooke::Context& context) {
    if (const auto mode = context.flags.value("mode")) {
        return std::make_unique<RaceScene>(context, mode_named(*mode));
    }
    return std::make_unique<TitleScene>(context);
}

} // namespace dustline
