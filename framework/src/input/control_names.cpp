#include "input/control_names.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace hooke {
namespace {

struct NamedControl {
    std::string_view name;
    std::size_t number;
};

// SDL renames these keys to suit the system as a window opens, so its names for them are not used.
constexpr auto renamed_keys = std::to_array<NamedControl>({
    {"Application", SDL_SCANCODE_APPLICATION},
    {"Menu", SDL_SCANCODE_APPLICATION},
    {"Left Alt", SDL_SCANCODE_LALT},
    {"Right Alt", SDL_SCANCODE_RALT},
    {"Left GUI", SDL_SCANCODE_LGUI},
    {"Right GUI", SDL_SCANCODE_RGUI},
});

// Beside SDL's own names: everyday ones, and words for the marks that mean something in a list or an INI file.
constexpr auto more_key_names = std::to_array<NamedControl>({
    {"Enter", SDL_SCANCODE_RETURN},
    {"Esc", SDL_SCANCODE_ESCAPE},
    {"Shift", SDL_SCANCODE_LSHIFT},
    {"Shift", SDL_SCANCODE_RSHIFT},
    {"Ctrl", SDL_SCANCODE_LCTRL},
    {"Ctrl", SDL_SCANCODE_RCTRL},
    {"Alt", SDL_SCANCODE_LALT},
    {"Alt", SDL_SCANCODE_RALT},
    {"Comma", SDL_SCANCODE_COMMA},
    {"Period", SDL_SCANCODE_PERIOD},
    {"Semicolon", SDL_SCANCODE_SEMICOLON},
    {"Apostrophe", SDL_SCANCODE_APOSTROPHE},
    {"Mouse Left", first_mouse_button},
    {"Mouse Middle", first_mouse_button + 1},
    {"Mouse Right", first_mouse_button + 2},
    {"Mouse Back", first_mouse_button + 3},
    {"Mouse Forward", first_mouse_button + 4},
    {"Wheel Up", wheel_up},
    {"Wheel Down", wheel_down},
});

constexpr auto pad_names = std::to_array<NamedControl>({
    {"a", SDL_CONTROLLER_BUTTON_A},
    {"b", SDL_CONTROLLER_BUTTON_B},
    {"x", SDL_CONTROLLER_BUTTON_X},
    {"y", SDL_CONTROLLER_BUTTON_Y},
    {"back", SDL_CONTROLLER_BUTTON_BACK},
    {"start", SDL_CONTROLLER_BUTTON_START},
    {"left_shoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"right_shoulder", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {"left_trigger", first_trigger},
    {"right_trigger", first_trigger + 1},
    {"dpad_left", SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"dpad_right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"dpad_up", SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"dpad_down", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"left_stick_left", first_stick_direction},
    {"left_stick_right", first_stick_direction + 1},
    {"left_stick_up", first_stick_direction + 2},
    {"left_stick_down", first_stick_direction + 3},
    {"left_stick_click", SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {"right_stick_left", first_stick_direction + 4},
    {"right_stick_right", first_stick_direction + 5},
    {"right_stick_up", first_stick_direction + 6},
    {"right_stick_down", first_stick_direction + 7},
    {"right_stick_click", SDL_CONTROLLER_BUTTON_RIGHTSTICK},
});

[[noreturn]] void refuse_control(std::string_view name, std::span<const NamedControl> known, std::string_view what) {
    if (name.empty()) {
        throw Error{"a {}'s name is missing; write names between the commas, or {}", what, unbound};
    }
    std::vector<std::string> names;
    for (const NamedControl& control : known) {
        names.emplace_back(control.name);
    }
    names.erase(std::unique(names.begin(), names.end()), names.end());
    throw Error{"unknown {} \"{}\"; {}", what, name, suggest(name, names)};
}

// Case, spaces and `_` do not count: "Left Shift", "left_shift" and "LeftShift" are one name.
bool same_name(std::string_view one, std::string_view other) {
    const auto take_letter = [](std::string_view& name) {
        name.remove_prefix(std::min(name.find_first_not_of(" _"), name.size()));
        const int letter = name.empty() ? -1 : static_cast<unsigned char>(name.front());
        name.remove_prefix(name.empty() ? 0 : 1);
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    while (!one.empty() || !other.empty()) {
        if (take_letter(one) != take_letter(other)) {
            return false;
        }
    }
    return true;
}

std::vector<std::size_t> parse_list(std::string_view list, std::span<const NamedControl> known, std::string_view what) {
    std::vector<std::size_t> numbers;
    if (same_name(list, unbound)) {
        return numbers;
    }
    for (const std::string_view name : split(list, ',')) {
        const std::size_t count_before = numbers.size();
        for (const NamedControl& control : known) {
            if (same_name(control.name, name)) {
                numbers.push_back(control.number);
            }
        }
        if (numbers.size() == count_before) {
            refuse_control(name, known, what);
        }
    }
    return numbers;
}

std::span<const NamedControl> key_names() {
    static const std::vector<NamedControl> all = [] {
        std::vector<NamedControl> known{more_key_names.begin(), more_key_names.end()};
        known.insert(known.end(), renamed_keys.begin(), renamed_keys.end());
        for (std::size_t code = 0; code < SDL_NUM_SCANCODES; ++code) {
            const std::string_view name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
            if (!name.empty() && std::ranges::count(renamed_keys, code, &NamedControl::number) == 0) {
                known.push_back({name, code});
            }
        }
        return known;
    }();
    return all;
}

std::string_view sole_name_of(std::size_t number, std::span<const NamedControl> known) {
    for (const NamedControl& control : known) {
        const auto is_namesake = [&](const NamedControl& other) { return same_name(other.name, control.name); };
        if (control.number == number && control.name.find(',') == std::string_view::npos &&
            std::ranges::count_if(known, is_namesake) == 1) {
            return control.name;
        }
    }
    return {};
}

} // namespace

std::string_view key_name(std::size_t key) { return sole_name_of(key, key_names()); }

std::string_view pad_control_name(std::size_t control) { return sole_name_of(control, pad_names); }

std::vector<std::size_t> parse_keys(std::string_view list) { return parse_list(list, key_names(), "key"); }

std::vector<std::size_t> parse_pad_controls(std::string_view list) { return parse_list(list, pad_names, "pad button"); }

} // namespace hooke
