#include <hooke/input/bindings.hpp>

#include "input/control_names.hpp"

#include <hooke/core/error.hpp>
#include <hooke/input/input_frame.hpp>

#include <algorithm>

namespace hooke {
namespace {

// One section of config.ini, which binds every action.
struct BindingSection {
    std::string_view name;
    std::string Action::*list;
    std::string_view help;
    void (*check)(std::string_view);
};

void check_keys(std::string_view list) { parse_keys(list); }
void check_pad(std::string_view list) { parse_pad_controls(list); }

constexpr std::array<BindingSection, 1 + InputFrame::max_players> binding_sections{{
    {"pad", &Action::pad, "Pad buttons, triggers and stick directions, between commas; or none.", check_pad},
    {"keys", &Action::keys, "Keys and mouse buttons, between commas; or none.", check_keys},
    {"keys_2", &Action::keys_2, "The second player's keys, between commas; or none.", check_keys},
    {"keys_3", &Action::keys_3, "The third player's keys, between commas; or none.", check_keys},
    {"keys_4", &Action::keys_4, "The fourth player's keys, between commas; or none.", check_keys},
}};

std::span<const BindingSection> sections_for(int players) {
    return std::span{binding_sections}.first(static_cast<std::size_t>(players) + 1);
}

std::vector<Action> built_in_actions(int players) {
    const auto movement = [&](const std::string& way, const std::string& letter, const std::string& arrow) {
        return Action{.name = way,
                      .keys = players == 1 ? arrow + ", " + letter : letter,
                      .pad = fmt::format("left_stick_{0}, dpad_{0}", way),
                      .keys_2 = arrow};
    };
    return {movement("left", "A", "Left"),
            movement("right", "D", "Right"),
            movement("up", "W", "Up"),
            movement("down", "S", "Down"),
            {.name = "aim_left", .pad = "right_stick_left"},
            {.name = "aim_right", .pad = "right_stick_right"},
            {.name = "aim_up", .pad = "right_stick_up"},
            {.name = "aim_down", .pad = "right_stick_down"},
            {.name = "confirm", .keys = "Enter, Space, Keypad Enter", .pad = "a"},
            {.name = "back", .keys = "Escape, Backspace", .pad = "b"},
            {.name = "pause", .keys = "Escape, P", .pad = "start"},
            {.name = "click", .keys = "Mouse Left"}};
}

template <class Control>
std::vector<Control> with_own(std::vector<Control> all, const std::vector<Control>& own) {
    for (const Control& control : own) {
        check_control_name(control.name);
        if (std::ranges::count(own, control.name, &Control::name) > 1) {
            throw Error{"the control \"{}\" is declared twice; remove one", control.name};
        }
        const auto built_in = std::ranges::find(all, control.name, &Control::name);
        (built_in == all.end() ? all.emplace_back() : *built_in) = control;
    }
    return all;
}

template <class Control>
std::vector<std::string> names_of(const std::vector<Control>& controls) {
    std::vector<std::string> names(controls.size());
    std::ranges::transform(controls, names.begin(), &Control::name);
    return names;
}

template <class Control>
std::size_t place_of(std::string_view name, const std::vector<Control>& controls, std::string_view what) {
    const auto found = std::ranges::find(controls, name, &Control::name);
    if (found == controls.end()) {
        throw Error{"unknown {} \"{}\"; {}", what, name, suggest(name, names_of(controls))};
    }
    return static_cast<std::size_t>(found - controls.begin());
}

} // namespace

Bindings::Bindings(const Controls& controls)
    : actions_{with_own(built_in_actions(controls.players), controls.actions)},
      sticks_{
          with_own({{"move", "left", "right", "up", "down"}, {"aim", "aim_left", "aim_right", "aim_up", "aim_down"}},
                   controls.sticks)},
      players_{controls.players} {
    if (players_ < 1 || players_ > static_cast<int>(InputFrame::max_players)) {
        throw Error{"a game cannot have {} players; choose 1 to {}", players_, InputFrame::max_players};
    }
    if (actions_.size() > InputFrame::max_actions) {
        throw Error{"there are {} actions with those built in; the limit is {}", actions_.size(),
                    InputFrame::max_actions};
    }
    for (const Stick& stick : sticks_) {
        indices_of_stick(stick.name);
    }
    for (const BindingSection& section : sections_for(players_)) {
        for (Action& action : actions_) {
            setting_names_.push_back(fmt::format("{}.{}", section.name, action.name));
            std::string& list = action.*section.list;
            list = list.empty() ? unbound : list;
            try {
                section.check(list);
            } catch (const Error& error) {
                throw Error{"the action \"{}\": {}", action.name, error.what()};
            }
        }
    }
}

void Bindings::declare(Fields& fields) {
    fields.add("input.stick_dead_zone", stick_dead_zone_, {0, 0.9F},
               "The share of a stick's travel, about its centre, that counts as no tilt.");
    fields.add("input.rumble", rumble_, {0, 1}, "The strength of a pad's rumble.");
    auto name = setting_names_.begin();
    for (const BindingSection& section : sections_for(players_)) {
        for (Action& action : actions_) {
            fields.add(*name++, action.*section.list, section.help, section.check);
        }
    }
}

std::span<const Action> Bindings::own_actions() const { return actions().subspan(built_in_actions(players_).size()); }

std::vector<std::string> Bindings::action_names() const { return names_of(actions_); }

std::size_t Bindings::index_of(std::string_view action) const { return place_of(action, actions_, "action"); }

std::array<std::size_t, 4> Bindings::indices_of_stick(std::string_view stick) const {
    const Stick& found = sticks_[place_of(stick, sticks_, "stick")];
    return {index_of(found.left), index_of(found.right), index_of(found.up), index_of(found.down)};
}

std::size_t Bindings::index_of_player(int player) const {
    if (player < 0 || player >= players_) {
        throw Error{"there is no player {}; they count from 0, and Controls::players is {}", player, players_};
    }
    return static_cast<std::size_t>(player);
}

const std::string& Bindings::keys(std::size_t index, int player) const {
    return actions_.at(index).*binding_sections.at(1 + index_of_player(player)).list;
}

} // namespace hooke
