#pragma once

#include "scene/menus/menu_layout.hpp"

namespace hooke {

/// Lets the mouse work a page for one tick. The cursor follows it only if it has `moved`, so a mouse at rest leaves
/// the keys alone. A row that is clicked may close the page.
Menu::Event follow_mouse(OpenPage& open, const MenuLayout& layout, const Input& input, bool moved);

} // namespace hooke
