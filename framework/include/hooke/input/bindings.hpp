#pragma once

#include <hooke/core/fields.hpp>
#include <hooke/input/controls.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace hooke {

/// A game's actions and sticks, with the keys and buttons that work them. These are the settings in [keys] and [pad].
class Bindings {
public:
    /// The built-in controls and a game's own. Throws `Error` for a bad name, key or number of players.
    explicit Bindings(const Controls& controls);
    /// The built-in controls, for one player.
    Bindings() : Bindings{Controls{}} {}

    /// Declares `keys.NAME` and `pad.NAME` for each action, `keys_2.NAME` and so on for more players, and [input].
    void declare(Fields& fields);

    /// The number of players.
    int players() const { return players_; }
    /// Every action.
    std::span<const Action> actions() const { return actions_; }
    /// The name of every action, in order.
    std::vector<std::string> action_names() const;
    /// The place of an action in `actions`. Throws `Error`, suggesting the nearest.
    std::size_t index_of(std::string_view action) const;
    /// The places of a stick's left, right, up and down actions. Throws `Error`, suggesting the nearest.
    std::array<std::size_t, 4> indices_of_stick(std::string_view stick) const;
    /// `player` as an index. Throws `Error` if the game has no such player.
    std::size_t index_of_player(int player) const;
    /// A player's keys for the action at `index`.
    const std::string& keys(std::size_t index, int player) const;
    /// The share of a pad stick's travel, about its centre, that counts as no tilt.
    float stick_dead_zone() const { return stick_dead_zone_; }
    /// The strength of rumble, from 0 to 1.
    float rumble() const { return rumble_; }
    /// The actions that are not built in.
    std::span<const Action> own_actions() const;

private:
    std::vector<Action> actions_;
    std::vector<Stick> sticks_;
    std::vector<std::string> setting_names_; // a declaration borrows its name
    int players_;
    float stick_dead_zone_ = 0.2F;
    float rumble_ = 1.0F;
};

} // namespace hooke
