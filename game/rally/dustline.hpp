#pragma once

#include <hooke/app/game_def.hpp>
#include <hooke/scene/scene.hpp>

#include <memory>

namespace dustline {

/// The game's name, actions, settings and flags.
hooke::GameDef definition();

/// The title screen, or the race that `--mode` names.
std::unique_ptr<hooke::Scene> first_scene(hooke::Context& context);

} // namespace dustline
