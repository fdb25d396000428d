#include "input/routing.hpp"

#include "input/control_names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>

namespace hooke {
namespace {

struct MenuControls {
    std::string_view action;
    std::string_view keys;
    std::string_view pad;
};

constexpr auto usual_menu_controls = std::to_array<MenuControls>({
    {"left", "Left", "dpad_left, left_stick_left"},
    {"right", "Right", "dpad_right, left_stick_right"},
    {"up", "Up, Wheel Up", "dpad_up, left_stick_up"},
    {"down", "Down, Wheel Down", "dpad_down, left_stick_down"},
    {"confirm", "Enter", "a"},
    {"back", "Escape, Mouse Right", "b"},
    {"click", "Mouse Left", unbound},
    {"pause", unbound, unbound},
});

// Makes `control` work `action` for one of these players, and none of the menu's other actions for any.
void give_control(std::size_t control, std::string_view action, std::span<Route> players,
                  std::vector<std::size_t> Route::*list, const Bindings& bindings) {
    bool given = false;
    for (std::size_t first = 0; first < players.size(); first += bindings.actions().size()) {
        for (const MenuControls& other : usual_menu_controls) {
            std::vector<std::size_t>& controls = players[first + bindings.index_of(other.action)].*list;
            if (other.action == action) {
                given = given || std::ranges::count(controls, control) > 0;
            } else if (other.action != "pause" || list != &Route::keys || control != SDL_SCANCODE_ESCAPE) {
                std::erase(controls, control);
            }
        }
    }
    if (!given) {
        (players[bindings.index_of(action)].*list).push_back(control);
    }
}

// As some pads have their A and B.
bool swaps_confirm_and_back(const Bindings& bindings) {
    const auto pad = parse_pad_controls(bindings.actions()[bindings.index_of("confirm")].pad);
    return std::ranges::count(pad, std::size_t{SDL_CONTROLLER_BUTTON_B}) > 0;
}

} // namespace

std::vector<Route> routes_of(const Bindings& bindings) {
    std::vector<Route> routes;
    for (int player = 0; player < bindings.players(); ++player) {
        for (std::size_t action = 0; action < bindings.actions().size(); ++action) {
            routes.push_back(
                {parse_keys(bindings.keys(action, player)), parse_pad_controls(bindings.actions()[action].pad)});
        }
    }
    return routes;
}

std::vector<Route> menu_routes_of(const Bindings& bindings) {
    std::vector<Route> routes = routes_of(bindings);
    const std::size_t actions = bindings.actions().size();
    const bool swapped = swaps_confirm_and_back(bindings);
    for (auto [action, keys, pad] : usual_menu_controls) {
        for (const std::size_t key : parse_keys(keys)) {
            give_control(key, action, routes, &Route::keys, bindings);
        }
        if (swapped && (action == "confirm" || action == "back")) {
            pad = action == "confirm" ? "b" : "a";
        }
        for (const std::size_t control : parse_pad_controls(pad)) {
            for (std::size_t first = 0; first < routes.size(); first += actions) {
                give_control(control, action, std::span{routes}.subspan(first, actions), &Route::pad_controls,
                             bindings);
            }
        }
    }
    return routes;
}

} // namespace hooke
