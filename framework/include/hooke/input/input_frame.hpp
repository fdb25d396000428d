#pragma once

#include <hooke/core/math.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace hooke {

/// All that the players do in one tick. The same frames give the same game.
struct InputFrame {
    static constexpr std::size_t max_players = 4;  ///< The most players that a game can have.
    static constexpr std::size_t max_actions = 64; ///< The most actions, those built in included.
    static constexpr std::uint8_t full = 250;      ///< The level of an action that is all the way down.

    /// How far down each action is, from 0 to `full`: by player, then in the order of `Bindings::actions`.
    std::array<std::array<std::uint8_t, max_actions>, max_players> levels{};
    Vec2 pointer{};        ///< The mouse, in the world.
    Vec2 screen_pointer{}; ///< The mouse, in the pixels that a HUD is drawn in.

    /// The level that is nearest to a value from 0 to 1.
    static std::uint8_t level_of(float value) {
        return static_cast<std::uint8_t>(std::lround(std::fmin(std::fmax(value, 0.0F), 1.0F) * full));
    }

    /// Whether a level counts as down. It lets go lower than it takes hold, so a trembling stick presses only once.
    static bool is_down(std::uint8_t level, bool was_down) { return level >= (was_down ? full * 2 / 5 : full / 2); }

    bool operator==(const InputFrame&) const = default;
};

} // namespace hooke
