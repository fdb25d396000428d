#pragma once

#include <hooke/scene/menu_stack.hpp>

namespace dustline {

/// The look and sounds of the game's menus, and the actions that a player may rebind.
hooke::MenuDef menu_def();

} // namespace dustline
