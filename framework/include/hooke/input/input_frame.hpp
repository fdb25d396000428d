#pragma once

#include <hooke/core/math.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hooke {

/// What a scene takes the devices for, beyond actions. Of two in one tick, the later in this list wins.
enum class Capture {
    none,   ///< Keys and buttons work the actions that they are bound to.
    menu,   ///< The usual keys and buttons work a menu's actions, however the player has bound them.
    text,   ///< Keys give text and edits as events, and work no actions.
    control ///< Keys and buttons give their names as events, and work no actions.
};

/// Something typed or pressed while the devices are captured.
struct InputEvent {
    /// `key` and `pad` come under `Capture::control`, and the rest under `Capture::text`.
    enum class Kind {
        text,           ///< Characters that were typed or pasted.
        key,            ///< A key, a mouse button or a notch of the wheel.
        pad,            ///< A pad's button, trigger or stick direction.
        backspace,      ///< Erases the character before the cursor.
        forward_delete, ///< Erases the one after it.
        left,           ///< Moves the cursor back.
        right,          ///< Moves it on.
        home,           ///< Moves it to the start.
        end,            ///< Moves it to the end.
        enter,          ///< Accepts the text.
        escape          ///< Gives it up.
    };

    Kind kind = Kind::text; ///< What happened.
    std::string text;       ///< The UTF-8 of `text`, or the name of a `key` or a `pad` control as config.ini has it.

    bool operator==(const InputEvent&) const = default;
};

/// All that the players do in one tick. The same frames give the same game.
struct InputFrame {
    static constexpr std::size_t max_players = 4;  ///< The most players that a game can have.
    static constexpr std::size_t max_actions = 64; ///< The most actions, those built in included.
    static constexpr std::uint8_t full = 250;      ///< The level of an action that is all the way down.

    /// How far down each action is, from 0 to `full`: by player, then in the order of `Bindings::actions`.
    std::array<std::array<std::uint8_t, max_actions>, max_players> levels{};
    Vec2 pointer{};                 ///< The mouse, in the world.
    Vec2 screen_pointer{};          ///< The mouse, in the pixels that a HUD is drawn in.
    std::vector<InputEvent> events; ///< In the order that they happened.
    Vec2 screen_size{};             ///< Of the screen that the mouse is on. If it is zero, `Game::tick` fills it in.

    /// The level that is nearest to a value from 0 to 1.
    static std::uint8_t level_of(float value) {
        return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(value, 0.0F), 1.0F) * full));
    }

    /// Whether a level counts as down. It lets go lower than it takes hold, so a trembling stick presses only once.
    static bool is_down(std::uint8_t level, bool was_down) { return level >= (was_down ? full * 2 / 5 : full / 2); }

    bool operator==(const InputFrame&) const = default;
};

} // namespace hooke
