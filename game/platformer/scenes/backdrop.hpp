#pragma once

#include <hooke/scene/scene.hpp>

#include <string_view>

namespace coil {

/// Sets the stage for a menu: the first level, with the hero playing `clip` at an object of it, left of the middle.
hooke::Entity set_backdrop(hooke::Scene& scene, std::string_view place, std::string_view clip);

} // namespace coil
