#include <hooke/input/rebinding.hpp>

#include "input/control_names.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <SDL_keyboard.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hooke {
namespace {

using ControlList = std::vector<std::size_t>;

// How the bindings of a keyboard or of a pad are read and written.
struct ListSyntax {
    ControlList (*parse)(std::string_view);
    std::string_view (*name_of)(std::size_t);
    std::size_t reserved;
};

bool is_on_pad(std::string_view binding) { return binding.starts_with("pad."); }

ListSyntax syntax_of(std::string_view binding) {
    return is_on_pad(binding) ? ListSyntax{parse_pad_controls, pad_control_name, SDL_CONTROLLER_BUTTON_START}
                              : ListSyntax{parse_keys, key_name, SDL_SCANCODE_ESCAPE};
}

const std::string& list_in(const Overrides& values, std::string_view binding) {
    const auto found = values.find(binding);
    if (found == values.end() || !std::holds_alternative<std::string>(found->second)) {
        throw Error{R"(there is no binding "{}"; name one as in "keys.jump" or "pad.jump")", binding};
    }
    return std::get<std::string>(found->second);
}

bool share_a_control(const ControlList& one, const ControlList& other) {
    return std::ranges::find_first_of(one, other) != one.end();
}

// A second player's keys for `pause` need not have it, so long as the first's do.
bool holds_reserved(std::string_view binding) { return binding == "keys.pause" || binding == "pad.pause"; }

std::string written(const ControlList& controls, const ListSyntax& syntax) {
    std::vector<std::string_view> names(controls.size());
    std::ranges::transform(controls, names.begin(), syntax.name_of);
    std::erase(names, std::string_view{}); // SDL's "Return" is also a second key, which has no name of its own
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string key_label(std::string_view name) {
    const std::size_t key = parse_keys(name).front();
    const bool is_typed = key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_SLASH;
    const SDL_Keycode letter = is_typed ? SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)) : SDLK_UNKNOWN;
    return letter >= 'a' && letter <= 'z' ? std::string(1, static_cast<char>(letter - 'a' + 'A')) : std::string{name};
}

std::string pad_label(std::string_view name) {
    std::string label{pad_control_name(parse_pad_controls(name).front())};
    for (const auto& [start, shorter] : {std::pair{"left_", "L-"}, {"right_", "R-"}, {"dpad", "D-pad"}}) {
        if (label.starts_with(start)) {
            label.replace(0, std::string_view{start}.size(), shorter);
        }
    }
    std::ranges::replace(label, '_', ' ');
    label[0] = label[0] >= 'a' ? static_cast<char>(label[0] - 'a' + 'A') : label[0];
    return label;
}

} // namespace

bool is_reserved(const InputEvent& press) {
    const ListSyntax syntax = syntax_of(press.kind == InputEvent::Kind::pad ? "pad." : "keys.");
    return syntax.parse(press.text) == ControlList{syntax.reserved};
}

Overrides rebind(std::string_view binding, std::string_view control, std::span<const std::string> rivals,
                 const Overrides& values, const Overrides& defaults) {
    const ListSyntax syntax = syntax_of(binding);
    const ControlList chosen = syntax.parse(control);
    if (chosen.empty() || share_a_control(chosen, {syntax.reserved})) {
        return {};
    }
    ControlList spare = syntax.parse(list_in(values, binding));
    std::erase_if(spare, [&](std::size_t old) { return old == syntax.reserved || share_a_control(chosen, {old}); });

    Overrides changes;
    const auto change = [&](std::string_view name, ControlList controls) {
        if (holds_reserved(name) && !share_a_control(controls, {syntax.reserved})) {
            controls.push_back(syntax.reserved);
        }
        changes.emplace(name, written(controls, syntax));
    };
    change(binding, chosen);
    const ControlList usual = syntax.parse(list_in(defaults, binding));
    for (const std::string& rival : rivals) {
        if (rival == binding || is_on_pad(rival) != is_on_pad(binding) ||
            share_a_control(usual, syntax.parse(list_in(defaults, rival)))) {
            continue;
        }
        ControlList kept = syntax.parse(list_in(values, rival));
        if (std::erase_if(kept, [&](std::size_t held) { return share_a_control(chosen, {held}); }) == 0) {
            continue;
        }
        if (kept.empty() && !holds_reserved(rival)) {
            if (spare.empty()) {
                return {};
            }
            kept = {spare.front()};
        }
        change(rival, kept);
    }
    return changes;
}

std::string binding_label(const Overrides& values, std::string_view binding, std::size_t most) {
    const std::string& list = list_in(values, binding);
    if (syntax_of(binding).parse(list).empty()) {
        return "-";
    }
    std::vector<std::string> labels;
    for (const std::string_view name : split(list, ',')) {
        labels.push_back(is_on_pad(binding) ? pad_label(name) : key_label(name));
    }
    labels.resize(std::min(labels.size(), most));
    return fmt::format("{}", fmt::join(labels, ", "));
}

} // namespace hooke
