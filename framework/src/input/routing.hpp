#pragma once

#include <hooke/input/bindings.hpp>

#include <cstddef>
#include <vector>

namespace hooke {

/// The controls that work one player's action, by number.
struct Route {
    std::vector<std::size_t> keys;
    std::vector<std::size_t> pad_controls;
};

/// A route for each action of the first player, then for each of the second, and so on.
std::vector<Route> routes_of(const Bindings& bindings);

/// The same while a menu is open. The arrows, Enter, Escape, the mouse, the d-pad, the left stick, A and B then work
/// their usual action and no other of the menu's, so that no binding can lock a player out.
std::vector<Route> menu_routes_of(const Bindings& bindings);

} // namespace hooke
