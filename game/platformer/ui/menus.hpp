#pragma once

#include <hooke/scene/menu_stack.hpp>

namespace coil {

/// The look and sounds of the game's menus.
hooke::MenuDef menu_def();

/// The same for rows that stand in a card which their scene draws.
hooke::MenuDef card_menu_def();

} // namespace coil
