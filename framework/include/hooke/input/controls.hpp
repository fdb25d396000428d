#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// Something that a player does, with its default bindings: `{.name = "jump", .keys = "Space, Z", .pad = "a"}`.
struct Action {
    std::string name;   ///< Lower-case letters, digits and `_`. It is also the key in [keys] and [pad].
    std::string keys;   ///< The first player's keys, by their place on a US keyboard, and mouse buttons.
    std::string pad;    ///< Buttons, triggers and stick directions, on each player's own pad.
    std::string keys_2; ///< The second player's keys.
    std::string keys_3; ///< The third player's keys.
    std::string keys_4; ///< The fourth player's keys.
};

/// Four actions that are read together as a direction.
struct Stick {
    std::string name;  ///< What `Input::stick` is asked for.
    std::string left;  ///< The action towards negative x.
    std::string right; ///< The action towards positive x.
    std::string up;    ///< The action towards negative y.
    std::string down;  ///< The action towards positive y.
};

/// What a game adds to the built-in controls. An action or stick with a built-in name replaces that one.
///
/// Built in are the actions `left`, `right`, `up` and `down`, which make the stick `move`; `aim_left` and so on,
/// which make the stick `aim`; and `confirm`, `back`, `pause` and `click`.
struct Controls {
    std::vector<Action> actions; ///< At most 64, with those built in.
    std::vector<Stick> sticks;   ///< Made of those actions.
    int players = 1; ///< 1 to 4. With one, every device drives that player; with more, each pad has its own.
};

/// Throws `Error` unless an action or a stick may have this name.
void check_control_name(std::string_view name);

} // namespace hooke
