#include "input/api/devices.hpp"

#include "input/control_names.hpp"
#include "input/pads.hpp"
#include "input/routing.hpp"
#include "input/tap_keeper.hpp"
#include "input/typing.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <utility>
#include <vector>

namespace hooke {

struct Devices::State {
    const Route& route(std::size_t channel) const { return (capture == Capture::menu ? menu_routes : routes)[channel]; }

    bool drives(std::size_t player, std::size_t seat) const { return routes.size() == actions || seat == player; }

    float value_of(std::size_t channel) const {
        if (std::ranges::any_of(route(channel).keys, [this](std::size_t key) { return keys_down[key]; })) {
            return 1.0F;
        }
        float value = 0.0F;
        for (std::size_t seat = 0; seat < Pads::seats; ++seat) {
            if (!drives(channel / actions, seat) || capture == Capture::control) {
                continue;
            }
            for (const std::size_t control : route(channel).pad_controls) {
                value = std::max(value, pads.value(seat, control, dead_zone));
            }
        }
        return value;
    }

    void refresh() {
        for (std::size_t channel = 0; channel < taps.size(); ++channel) {
            taps[channel].set(InputFrame::level_of(value_of(channel)));
        }
    }

    void set_key(std::size_t key, bool down) {
        const bool typed = capture == Capture::text && key < first_mouse_button;
        keys_down[key] = down && !typed && capture != Capture::control;
        if (down && capture == Capture::control && !key_name(key).empty()) {
            events.push_back({InputEvent::Kind::key, std::string{key_name(key)}});
        }
        refresh();
    }

    void turn_wheel(std::int64_t notches_up) {
        const std::size_t key = notches_up > 0 ? wheel_up : wheel_down;
        if (capture == Capture::control) {
            set_key(key, notches_up != 0);
            return;
        }
        for (std::size_t channel = 0; channel < taps.size(); ++channel) {
            if (std::ranges::count(route(channel).keys, key) > 0) {
                taps[channel].turn(std::abs(notches_up));
            }
        }
    }

    void follow_pads() {
        if (capture == Capture::control) {
            if (const auto pressed = pads.take_press(dead_zone)) {
                events.push_back({InputEvent::Kind::pad, std::string{pad_control_name(*pressed)}});
            }
        }
        refresh();
    }

    // A control that is held while its meaning changes does nothing until it is pressed again.
    void let_go_of_rerouted(const Route& before, const Route& after) {
        for (const std::size_t key : after.keys) {
            keys_down[key] = keys_down[key] && std::ranges::count(before.keys, key) > 0;
        }
        for (const std::size_t control : after.pad_controls) {
            if (std::ranges::count(before.pad_controls, control) == 0) {
                pads.mute(control);
            }
        }
    }

    void change_capture(Capture purpose) {
        const Capture before = std::exchange(capture, purpose);
        for (std::size_t channel = 0; channel < taps.size(); ++channel) {
            let_go_of_rerouted((before == Capture::menu ? menu_routes : routes)[channel], route(channel));
        }
        if (std::max(before, purpose) == Capture::control) {
            for (std::size_t control = 0; control < pad_control_count; ++control) {
                pads.mute(control);
            }
        }
        if (purpose >= Capture::text) {
            keys_down.reset();
            std::ranges::for_each(taps, &TapKeeper::drop_presses);
        }
        typing = {};
        events.clear();
        refresh();
    }

    // A channel is one player's action, and an index into these three.
    std::vector<Route> routes;
    std::vector<Route> menu_routes;
    std::vector<TapKeeper> taps;
    std::size_t actions = 0;

    std::bitset<key_count> keys_down;
    Pads pads;
    float dead_zone = 0.0F;
    float rumble_scale = 1.0F;

    Capture capture = Capture::none;
    Typing typing;
    std::vector<InputEvent> events;
};

Devices::Devices(const Bindings& bindings) : state_{std::make_unique<State>()} {
    SDL_StopTextInput(); // SDL starts with it on, which lets an input method take keys from the game
    rebind(bindings);
}

Devices::~Devices() = default;

void Devices::rebind(const Bindings& bindings) {
    state_->routes = routes_of(bindings);
    state_->menu_routes = menu_routes_of(bindings);
    state_->taps.resize(state_->routes.size());
    state_->actions = bindings.actions().size();
    state_->dead_zone = bindings.stick_dead_zone();
    state_->rumble_scale = bindings.rumble();
    state_->refresh();
}

void Devices::capture(Capture purpose) {
    if (purpose == Capture::text && SDL_IsTextInputActive() == SDL_FALSE) { // the panel turns it off too
        SDL_StartTextInput();
    } else if (purpose != Capture::text && state_->capture == Capture::text) {
        SDL_StopTextInput();
    }
    if (purpose != state_->capture) {
        state_->change_capture(purpose);
    }
}

void Devices::handle(const SDL_Event& event) {
    if (auto typed = state_->capture == Capture::text ? state_->typing.read(event) : std::nullopt) {
        state_->events.push_back(std::move(*typed));
    }
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat == 0 && event.key.keysym.scancode < SDL_NUM_SCANCODES) {
            state_->set_key(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_X2) {
            state_->set_key(first_mouse_button + event.button.button - SDL_BUTTON_LEFT,
                            event.type == SDL_MOUSEBUTTONDOWN);
        }
        break;
    case SDL_MOUSEWHEEL: state_->turn_wheel(event.wheel.y); break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            release_keys();
        }
        break;
    default:
        if (state_->pads.handle(event)) {
            state_->follow_pads();
        }
    }
}

void Devices::release_keys() {
    state_->keys_down.reset();
    state_->refresh();
}

InputFrame Devices::sample() {
    InputFrame frame{.events = std::exchange(state_->events, {})};
    for (std::size_t channel = 0; channel < state_->taps.size(); ++channel) {
        frame.levels[channel / state_->actions][channel % state_->actions] = state_->taps[channel].sample();
    }
    return frame;
}

void Devices::rumble(const Rumble& wanted) {
    for (std::size_t player = 0; player < state_->routes.size() / state_->actions; ++player) {
        const auto [heavy, light] = wanted.motors(static_cast<int>(player));
        for (std::size_t seat = 0; seat < Pads::seats; ++seat) {
            if (state_->drives(player, seat)) {
                state_->pads.rumble(seat, {state_->rumble_scale * heavy, state_->rumble_scale * light});
            }
        }
    }
}

} // namespace hooke
