#pragma once

#include <hooke/input/bindings.hpp>
#include <hooke/input/input_frame.hpp>

#include <algorithm>
#include <bitset>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace hooke {

/// Makes an `InputFrame` by name, for tests and bots: `input.feed(input.compose().hold("jump").tilt("move", {1, 0}))`.
class FrameComposer {
public:
    /// Starts with nothing held. `bindings` must outlive it.
    explicit FrameComposer(const Bindings& bindings) : bindings_{&bindings} {}

    /// Makes the calls that follow apply to `player`.
    FrameComposer& player(int player);
    /// Holds an action down, by `value` from 0 to 1. `true` and `false` do as well.
    FrameComposer& hold(std::string_view action, float value = 1.0F);
    /// Tilts a stick.
    FrameComposer& tilt(std::string_view stick, Vec2 direction);
    /// Puts the pointer at a place in the world.
    FrameComposer& point_at(Vec2 place);
    /// Puts the pointer at a place on the screen.
    FrameComposer& point_at_screen(Vec2 place);
    /// Types UTF-8 text.
    FrameComposer& type(std::string_view text) { return event(InputEvent::Kind::text, text); }
    /// Adds an editing key, or a key or button by name.
    FrameComposer& event(InputEvent::Kind kind, std::string_view text = {});

    /// The frame so far.
    operator InputFrame() const { return frame_; }

private:
    const Bindings* bindings_;
    InputFrame frame_;
    std::size_t player_ = 0;
};

/// What the players are doing in this tick. Players count from 0. An unknown name or player throws `Error`.
class Input {
public:
    /// A bit for each action of each player.
    using Held = std::array<std::bitset<InputFrame::max_actions>, InputFrame::max_players>;

    /// The actions that went down, those that came up, and what was typed.
    struct Edges {
        Held pressed;                   ///< Went down.
        Held released;                  ///< Came up.
        std::vector<InputEvent> events; ///< In the order that they happened.

        /// Adds another's.
        void add(const Edges& other);
    };

    /// Starts with nothing held.
    explicit Input(Bindings bindings = {}) : bindings_{std::move(bindings)} {}

    /// Whether the action went down in this tick. For a stick's direction, that is tilting it over half way.
    bool pressed(std::string_view action, int player = 0) const;
    /// Whether it did so for any player.
    bool pressed_by_anyone(std::string_view action) const;
    /// Whether the action is down.
    bool held(std::string_view action, int player = 0) const;
    /// Whether the action came up in this tick.
    bool released(std::string_view action, int player = 0) const;
    /// How far down the action is, from 0 to 1. Triggers and sticks give the values between.
    float value(std::string_view action, int player = 0) const;
    /// One action's value less another's, from -1 to 1: `axis("left", "right")`.
    float axis(std::string_view negative, std::string_view positive, int player = 0) const;
    /// A stick's direction, no longer than 1.
    Vec2 stick(std::string_view name, int player = 0) const;
    /// Where the mouse is in the world.
    Vec2 pointer() const;
    /// Where the mouse is in the pixels that a HUD is drawn in.
    Vec2 screen_pointer() const;
    /// The size of that screen in this tick. A replay repeats it, so place by it whatever the mouse can hit.
    Vec2 screen_size() const;

    /// Takes the devices for the next tick, so ask in each. `TextField` and `MenuStack` do.
    void capture(Capture purpose) const { next_capture_ = std::max(next_capture_, purpose); }
    /// What they were taken for in this tick.
    Capture captured() const { return capture_; }
    /// What they have been taken for in the next, so far.
    Capture next_capture() const { return next_capture_; }
    /// What was typed or pressed in this tick, while they were taken.
    std::span<const InputEvent> events() const { return edges_.events; }

    /// Adds this tick's presses and releases to `kept`, for a scene that is not listening. Its capture holds.
    void keep_edges(Edges& kept) const;
    /// Takes them out of `kept`, and makes them this tick's.
    void replay_edges(Edges& kept);

    /// Starts the next tick.
    void feed(const InputFrame& frame);
    /// This tick's frame, to record once the tick is over. It leaves out a pointer that the game has never asked for.
    InputFrame frame_as_used() const;
    /// An empty frame to fill by name.
    FrameComposer compose() const { return FrameComposer{bindings_}; }
    /// The actions and sticks.
    const Bindings& bindings() const { return bindings_; }

private:
    bool is_in(const Held& held, std::string_view action, int player) const;
    float value_at(std::size_t action, int player) const;

    Bindings bindings_;
    InputFrame frame_;
    Held held_;
    Edges edges_;
    Capture capture_ = Capture::none;
    mutable Capture next_capture_ = Capture::none;
    mutable bool pointer_used_ = false;
    mutable bool screen_pointer_used_ = false;
};

} // namespace hooke
