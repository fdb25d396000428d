#pragma once

#include <hooke/app/game_def.hpp>
#include <hooke/scene/scene.hpp>

#include <memory>

namespace coil {

/// The game's name, actions, settings and flags.
hooke::GameDef definition();

/// The title screen, or what `--level` or `--works` names.
std::unique_ptr<hooke::Scene> first_scene(hooke::Context& context);

} // namespace coil
