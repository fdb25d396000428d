#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <cstddef>
#include <string_view>
#include <vector>

namespace hooke {

/// Keys are numbered by their scancodes. The mouse's five buttons and its wheel follow them.
enum KeyNumber : std::size_t {
    first_mouse_button = SDL_NUM_SCANCODES,
    wheel_up = first_mouse_button + 5,
    wheel_down,
    key_count
};

/// A pad's buttons are numbered as in SDL. Each stick's left, right, up and down follow them, then the two triggers.
enum PadNumber : std::size_t {
    first_stick_direction = SDL_CONTROLLER_BUTTON_MAX,
    first_trigger = first_stick_direction + 8,
    pad_control_count = first_trigger + 2
};

/// The binding that has no keys or buttons.
inline constexpr std::string_view unbound = "none";

/// The numbers of the keys in a list such as "Space, Z, Mouse Left". Throws `Error`, suggesting the nearest name.
std::vector<std::size_t> parse_keys(std::string_view list);

/// The numbers of the pad's controls in a list such as "a, right_trigger". Throws `Error`, suggesting the nearest name.
std::vector<std::size_t> parse_pad_controls(std::string_view list);

/// The name that `parse_keys` reads as this key alone; empty if there is none.
std::string_view key_name(std::size_t key);

/// The same for a pad's control.
std::string_view pad_control_name(std::size_t control);

} // namespace hooke
