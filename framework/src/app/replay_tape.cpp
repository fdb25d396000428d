#include "app/tape_player.hpp"

#include <hooke/app/replay_tape.hpp>
#include <hooke/core/error.hpp>
#include <hooke/input/controls.hpp>

#include <algorithm>
#include <array>

namespace hooke {
namespace {

constexpr std::size_t first_pointer_channel = InputFrame::max_players * InputFrame::max_actions;
constexpr std::size_t event_channel = first_pointer_channel + 6;
constexpr std::size_t reserved_changes = 4096; // minutes of keyboard play, so that recording seldom allocates

template <class Frame>
auto pointer_coordinates(Frame& frame) {
    return std::array{&frame.pointer.x,        &frame.pointer.y,     &frame.screen_pointer.x,
                      &frame.screen_pointer.y, &frame.screen_size.x, &frame.screen_size.y};
}

} // namespace

Tape::Tape(const std::vector<std::string>& actions) {
    for (const std::string& name : actions) {
        add_action(name);
    }
}

std::size_t Tape::add_action(std::string_view name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(actions_, name) - actions_.begin());
    if (index == actions_.size()) {
        check_control_name(name);
        if (index == InputFrame::max_actions) {
            throw Error{"there are more than {} actions", InputFrame::max_actions};
        }
        actions_.emplace_back(name);
    }
    return index;
}

void Tape::append(const InputFrame& frame, std::size_t ticks) {
    if (ticks > max_ticks - ticks_ || changes_.size() > max_changes) {
        throw Error{"a replay holds {} ticks and {} changes of input at most", max_ticks, max_changes};
    }
    if (ticks == 0) {
        return;
    }
    changes_.reserve(reserved_changes);
    const auto note = [&](std::size_t channel, float before, float value) {
        if (value != before) {
            changes_.push_back({static_cast<std::uint32_t>(ticks_), static_cast<std::uint32_t>(channel), value});
        }
    };
    for (std::size_t player = 0; player < InputFrame::max_players; ++player) {
        for (std::size_t action = 0; action < actions_.size(); ++action) {
            note(player * InputFrame::max_actions + action, last_.levels[player][action], frame.levels[player][action]);
        }
    }
    const auto before = pointer_coordinates(last_);
    const auto now = pointer_coordinates(frame);
    for (std::size_t index = 0; index < now.size(); ++index) {
        note(first_pointer_channel + index, *before[index], *now[index]);
    }
    for (const InputEvent& event : frame.events) {
        note(event_channel, 0.0F, 1.0F);
        events_.push_back(event);
    }
    last_ = frame;
    ticks_ += ticks;
}

TapePlayer::TapePlayer(const Tape& tape, std::span<const std::string> actions) : tape_{&tape} {
    actions = actions.first(std::min(actions.size(), InputFrame::max_actions));
    for (const std::string& name : tape.actions()) {
        game_index_.push_back(static_cast<std::size_t>(std::ranges::find(actions, name) - actions.begin()));
    }
    for (const Tape::Change& change : tape.changes_) {
        const std::size_t action = change.channel % InputFrame::max_actions;
        if (change.channel < first_pointer_channel && game_index_[action] == actions.size()) {
            const std::string& name = tape.actions()[action];
            throw Error{"the replay uses the action \"{}\", which this game lacks; {}", name, suggest(name, actions)};
        }
    }
}

InputFrame TapePlayer::next() {
    if (done()) {
        return {.pointer = frame_.pointer, .screen_pointer = frame_.screen_pointer, .screen_size = frame_.screen_size};
    }
    frame_.events.clear();
    const auto& changes = tape_->changes_;
    for (; next_change_ < changes.size() && changes[next_change_].tick == tick_; ++next_change_) {
        const auto [tick, channel, value] = changes[next_change_];
        if (channel < first_pointer_channel) {
            const std::size_t action = game_index_[channel % InputFrame::max_actions];
            frame_.levels[channel / InputFrame::max_actions][action] = static_cast<std::uint8_t>(value);
        } else if (channel == event_channel) {
            frame_.events.push_back(tape_->events_[next_event_++]);
        } else {
            *pointer_coordinates(frame_)[channel - first_pointer_channel] = value;
        }
    }
    ++tick_;
    return frame_;
}

std::size_t TapePlayer::skip_repeats() {
    if (!frame_.events.empty()) {
        return 0;
    }
    const auto& changes = tape_->changes_;
    const std::size_t skipped = (next_change_ < changes.size() ? changes[next_change_].tick : tape_->ticks()) - tick_;
    tick_ += skipped;
    return skipped;
}

} // namespace hooke
