#include "input/devices.hpp"

#include "input/control_names.hpp"
#include "input/pads.hpp"
#include "input/tap_keeper.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <vector>

namespace hooke {

struct Devices::State {
    // One player's action.
    struct Channel {
        std::size_t player = 0;
        std::size_t action = 0;
        std::vector<std::size_t> keys;
        std::vector<std::size_t> pad_controls;
        TapKeeper taps;
    };

    float value_of(const Channel& channel) const {
        if (std::ranges::any_of(channel.keys, [this](std::size_t key) { return keys_down[key]; })) {
            return 1.0F;
        }
        float value = 0.0F;
        for (std::size_t seat = 0; seat < Pads::seats; ++seat) {
            if (!one_player && seat != channel.player) {
                continue;
            }
            for (const std::size_t control : channel.pad_controls) {
                value = std::max(value, pads.value(seat, control, dead_zone));
            }
        }
        return value;
    }

    void refresh() {
        for (Channel& channel : channels) {
            channel.taps.set(InputFrame::level_of(value_of(channel)));
        }
    }

    void set_key(std::size_t key, bool down) {
        keys_down[key] = down;
        refresh();
    }

    void turn_wheel(std::int64_t notches_up) {
        const std::size_t key = notches_up > 0 ? wheel_up : wheel_down;
        for (Channel& channel : channels) {
            if (std::ranges::find(channel.keys, key) != channel.keys.end()) {
                channel.taps.turn(std::abs(notches_up));
            }
        }
    }

    std::vector<Channel> channels;
    std::bitset<key_count> keys_down;
    Pads pads;
    float dead_zone = 0.0F;
    bool one_player = true;
};

Devices::Devices(const Bindings& bindings) : state_{std::make_unique<State>()} {
    SDL_StopTextInput(); // SDL starts with it on, which lets an input method take keys from the game
    rebind(bindings);
}

Devices::~Devices() = default;

void Devices::rebind(const Bindings& bindings) {
    const std::size_t actions = bindings.actions().size();
    state_->channels.resize(actions * static_cast<std::size_t>(bindings.players()));
    for (std::size_t index = 0; State::Channel & channel : state_->channels) {
        channel.player = index / actions;
        channel.action = index++ % actions;
        channel.keys = parse_keys(bindings.keys(channel.action, static_cast<int>(channel.player)));
        channel.pad_controls = parse_pad_controls(bindings.actions()[channel.action].pad);
    }
    state_->dead_zone = bindings.stick_dead_zone();
    state_->one_player = bindings.players() == 1;
    state_->refresh();
}

void Devices::handle(const SDL_Event& event) {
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
            state_->refresh();
        }
    }
}

void Devices::release_keys() {
    state_->keys_down.reset();
    state_->refresh();
}

InputFrame Devices::sample() {
    InputFrame frame;
    for (State::Channel& channel : state_->channels) {
        frame.levels[channel.player][channel.action] = channel.taps.sample();
    }
    return frame;
}

} // namespace hooke
