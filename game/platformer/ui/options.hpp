#pragma once

#include "platformer/ui/menu.hpp"

namespace coil {

/// How wide the options menu needs to be drawn.
inline constexpr float options_width = 270.0F;

/// The player's options. Each change is kept at once.
Menu options_menu(hooke::Scene& scene, const std::function<void()>& back);

} // namespace coil
