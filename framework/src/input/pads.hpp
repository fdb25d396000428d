#pragma once

#include "core/api/owned.hpp"
#include "input/control_names.hpp"

#include <hooke/input/rumble.hpp>

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>

namespace hooke {

/// The pads that are plugged in. Each takes the first free seat, and keeps it until it is pulled out.
class Pads {
public:
    /// The most pads that are read.
    static constexpr std::size_t seats = 8;

    /// Starts SDL's pad support. Where there is none, there are simply no pads.
    Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    /// Takes note of an event, and returns whether it may have changed a value.
    bool handle(const SDL_Event& event);
    /// How far down one control is, from 0 to 1. A stick's dead zone is round, so that it bends no direction.
    float value(std::size_t seat, std::size_t control, float dead_zone) const;
    /// Makes a control read as zero, on each pad where it is down, until it is let go.
    void mute(std::size_t control);
    /// A control with a name that is well down on any pad, which is then muted.
    std::optional<std::size_t> take_press(float dead_zone);
    /// Runs a pad's motors for a moment, if it has any.
    void rumble(std::size_t seat, Motors speeds);

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        SDL_JoystickID id = -1;
        std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons;
        std::array<float, SDL_CONTROLLER_AXIS_MAX> axes{};
        std::bitset<pad_control_count> muted;
        Motors motors;

        float value(std::size_t control, float dead_zone) const;
    };

    bool take_note(const SDL_Event& event);
    void plug_in(int device_index);
    Pad* find(SDL_JoystickID id);

    std::array<Pad, seats> pads_;
    bool started_;
};

} // namespace hooke
