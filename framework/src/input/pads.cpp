#include "input/pads.hpp"

#include <hooke/core/math.hpp>

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

constexpr float trigger_dead_zone = 0.04F;
constexpr float resting_travel = 0.3F;      // a muted control has been let go once it is within this
constexpr float deliberate_value = 0.6F;    // more than a stick's drift, or its lean to one side
constexpr Uint32 rumble_milliseconds = 150; // outlasts the slowest tick

float past_dead_zone(float travel, float dead_zone) {
    return std::clamp((travel - dead_zone) / (1.0F - dead_zone), 0.0F, 1.0F);
}

} // namespace

Pads::Pads() : started_{SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0} {
    for (int index = 0; started_ && index < SDL_NumJoysticks(); ++index) {
        plug_in(index);
    }
}

Pads::~Pads() {
    pads_ = {};
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool Pads::handle(const SDL_Event& event) {
    if (!take_note(event)) {
        return false;
    }
    for (Pad& pad : pads_) {
        for (std::size_t control = 0; pad.muted.any() && control < pad_control_count; ++control) {
            pad.muted[control] = pad.muted[control] && pad.value(control, 0.0F) > resting_travel;
        }
    }
    return true;
}

bool Pads::take_note(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (Pad* pad = find(event.cdevice.which)) {
            *pad = {};
        }
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (Pad* pad = find(event.cbutton.which); pad && event.cbutton.button < pad->buttons.size()) {
            pad->buttons[event.cbutton.button] = event.type == SDL_CONTROLLERBUTTONDOWN;
        }
        return true;
    case SDL_CONTROLLERAXISMOTION:
        if (Pad* pad = find(event.caxis.which); pad && event.caxis.axis < pad->axes.size()) {
            pad->axes[event.caxis.axis] = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        }
        return true;
    default: return false;
    }
}

float Pads::value(std::size_t seat, std::size_t control, float dead_zone) const {
    const Pad& pad = pads_.at(seat);
    return pad.muted[control] ? 0.0F : pad.value(control, dead_zone);
}

void Pads::mute(std::size_t control) {
    for (Pad& pad : pads_) {
        pad.muted[control] = pad.value(control, 0.0F) > resting_travel;
    }
}

std::optional<std::size_t> Pads::take_press(float dead_zone) {
    for (std::size_t seat = 0; seat < seats; ++seat) {
        for (std::size_t control = 0; control < pad_control_count; ++control) {
            if (value(seat, control, dead_zone) >= deliberate_value && !pad_control_name(control).empty()) {
                mute(control);
                return control;
            }
        }
    }
    return std::nullopt;
}

void Pads::rumble(std::size_t seat, Motors speeds) {
    Pad& pad = pads_.at(seat);
    if (pad.handle && (std::exchange(pad.motors, speeds) != Motors{} || speeds != Motors{})) {
        const auto level = [](float speed) { return static_cast<Uint16>(speed * SDL_MAX_UINT16); };
        SDL_GameControllerRumble(pad.handle.get(), level(speeds.heavy), level(speeds.light), rumble_milliseconds);
    }
}

float Pads::Pad::value(std::size_t control, float dead_zone) const {
    if (control < first_stick_direction) {
        return buttons[control] ? 1.0F : 0.0F;
    }
    if (control >= first_trigger) {
        return past_dead_zone(axes.at(SDL_CONTROLLER_AXIS_TRIGGERLEFT + control - first_trigger), trigger_dead_zone);
    }
    const std::size_t x_axis = (control - first_stick_direction) / 4 * 2;
    const Vec2 raw{axes.at(x_axis), axes.at(x_axis + 1)};
    const Vec2 tilt = limited(raw, past_dead_zone(glm::length(raw), dead_zone));
    return std::max(std::array{-tilt.x, tilt.x, -tilt.y, tilt.y}.at((control - first_stick_direction) % 4), 0.0F);
}

void Pads::plug_in(int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    Pad* const seat = find(Pad{}.id);
    if (seat && !find(id) && SDL_IsGameController(device_index) == SDL_TRUE) {
        seat->handle.reset(SDL_GameControllerOpen(device_index));
        seat->id = seat->handle ? id : seat->id;
    }
}

Pads::Pad* Pads::find(SDL_JoystickID id) {
    const auto seat = static_cast<std::size_t>(std::ranges::find(pads_, id, &Pad::id) - pads_.begin());
    return seat < seats ? &pads_[seat] : nullptr;
}

} // namespace hooke
