#pragma once

#include <hooke/app/replay.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace hooke {

/// The version of the replay format that is written, and the newest that is read.
inline constexpr int replay_format = 2;

/// The size of the largest replay: hours of play with two sticks and a mouse.
inline constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

/// The most lines in a replay: nine hours of input that changes on every tick.
inline constexpr std::ptrdiff_t max_replay_lines = 2'000'000;

/// Whether a replay's text is within both of those limits.
inline bool fits_a_replay(std::string_view text) {
    return text.size() <= max_replay_bytes && std::ranges::count(text, '\n') <= max_replay_lines;
}

/// The most settings, flag values and levels in one replay, together.
inline constexpr std::size_t max_replay_entries = 100'000;

/// The last line of a whole replay.
inline constexpr std::string_view replay_end = "end\n";

/// The word for each `InputEvent::Kind`, in order.
inline constexpr std::array<std::string_view, 11> event_words{
    "@text", "@key", "@pad", "@backspace", "@delete", "@left", "@right", "@home", "@end", "@enter", "@escape"};

/// Whether an event's word is followed by `=` and its text in quotes.
constexpr bool has_text(InputEvent::Kind kind) { return kind <= InputEvent::Kind::pad; }

/// Appends the line for `ticks` ticks of `frame`. `before` is the frame of the line before.
void write_ticks_line(std::string& text, std::size_t ticks, const InputFrame& frame, const InputFrame& before,
                      std::span<const std::string> actions);
/// Appends the line for a level.
void write_level_line(std::string& text, const Replay::LevelHash& level);
/// Appends the line for the state after the ticks so far.
void write_check_line(std::string& text, const StateHash& state);

} // namespace hooke
