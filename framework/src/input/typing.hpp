#pragma once

#include <hooke/input/input_frame.hpp>

#include <SDL_events.h>

#include <optional>

namespace hooke {

/// Turns SDL's events into text and edits, for one spell of typing.
class Typing {
public:
    /// What an event types, if anything.
    std::optional<InputEvent> read(const SDL_Event& event);

private:
    bool began_ = false;     // whether a key has gone down in this spell
    bool held_over_ = false; // whether the key that repeats is one from before it
};

} // namespace hooke
