#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hooke {

class Config;
class Input;

/// A column of choices that any player works with the built-in actions. `MenuStack` draws them, or a game can.
///
///     hooke::Menu menu_{{{"Resume", [this] { scenes().pop(); }}, {"Quit", [this] { scenes().quit(); }}}};
class Menu {
public:
    /// One row.
    struct Item {
        std::string label;                 ///< What the row says, before translation.
        std::function<void()> pick;        ///< Answers `confirm`.
        std::function<void(int)> adjust;   ///< Answers `left` with -1, and `right` with 1.
        std::function<float()> gauge;      ///< A value from 0 to 1, to show as a bar.
        std::function<std::string()> note; ///< A value to show in words.
        std::function<void(float)> slide;  ///< Answers the mouse on the gauge, with a value in tenths from 0 to 1.

        /// Whether it does anything. If not, the cursor passes over it.
        bool is_live() const { return pick || adjust; }
    };

    /// What the players did in one tick.
    enum class Event { none, moved, adjusted, picked, went_back };

    /// A row that moves a setting between 0 and 1 in tenths, and keeps it as the player's option.
    static Item slider(Config& config, std::string label, std::string setting);
    /// A row that switches a setting on and off, and keeps it as the player's option.
    static Item toggle(Config& config, std::string label, std::string setting);

    /// Starts on the first live item, and throws `Error` if there is none. `back` answers the action of that name.
    explicit Menu(std::vector<Item> items, std::function<void()> back = {});

    /// Obeys this tick's input. An item's function may replace the menu.
    Event update(const Input& input);

    /// Moves the cursor to a row, if that is live.
    void select(std::size_t index);

    /// The rows, from the top.
    std::span<const Item> items() const { return items_; }
    /// The index of the row that is selected.
    std::size_t cursor() const { return cursor_; }

private:
    std::vector<Item> items_;
    std::function<void()> back_;
    std::size_t cursor_;
};

} // namespace hooke
