#pragma once

#include <hooke/input/bindings.hpp>
#include <hooke/input/input_frame.hpp>
#include <hooke/input/rumble.hpp>

#include <memory>

union SDL_Event;

namespace hooke {

/// Turns SDL's keyboard, mouse and pad events into one `InputFrame` a tick.
class Devices {
public:
    /// Starts SDL's pad support, and opens the pads that are plugged in.
    explicit Devices(const Bindings& bindings);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// Takes new keys and buttons for the same actions: `devices.rebind(config.get(bindings))`.
    void rebind(const Bindings& bindings);
    /// Says what the events from now on are for. Call it after each tick.
    void capture(Capture purpose);
    /// Takes note of any event. Those of no concern are passed over.
    void handle(const SDL_Event& event);
    /// Lets go of every key and mouse button, as when the window or the game loses the focus.
    void release_keys();
    /// The next tick's frame, without its pointers. A tap since the last one is held for this one.
    InputFrame sample();
    /// Runs the pads' motors for a moment. They stop by themselves unless it is called again.
    void rumble(const Rumble& wanted);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hooke
