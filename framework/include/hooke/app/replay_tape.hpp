#pragma once

#include <hooke/input/input_frame.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// A stretch of input, one frame a tick. It stores only what changes.
class Tape {
public:
    /// The most ticks that a tape holds: over a week of play.
    static constexpr std::size_t max_ticks = 50'000'000;
    /// The most events and changes to an action or a pointer that it holds: hours of play with two sticks.
    static constexpr std::size_t max_changes = 8'000'000;

    /// An empty tape with no actions yet.
    Tape() = default;
    /// An empty tape for frames whose actions have these names, as from `Bindings::action_names`.
    explicit Tape(const std::vector<std::string>& actions);

    /// The place of an action in this tape's frames, adding it if it is new. Throws `Error` for a bad name or too many.
    std::size_t add_action(std::string_view name);
    /// Adds `frame` for the next `ticks` ticks, with its events in the first. Throws `Error` past either limit.
    void append(const InputFrame& frame, std::size_t ticks = 1);
    /// The number of ticks.
    std::size_t ticks() const { return ticks_; }
    /// Whether it has reached either limit.
    bool full() const { return ticks_ == max_ticks || changes_.size() > max_changes; }
    /// The names of the actions.
    const std::vector<std::string>& actions() const { return actions_; }

private:
    friend class TapePlayer;

    struct Change {
        std::uint32_t tick;
        std::uint32_t channel; // one player's action, a coordinate of a pointer or the screen, or the next event
        float value;
    };

    std::vector<std::string> actions_;
    std::vector<Change> changes_;
    std::vector<InputEvent> events_;
    InputFrame last_;
    std::size_t ticks_ = 0;
};

} // namespace hooke
