#include "app/replay_format.hpp"
#include "app/tape_player.hpp"
#include "config/api/lines.hpp"

#include <hooke/app/replay.hpp>
#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <fmt/format.h>

#include <iterator>

namespace hooke {
namespace {

void write_header(std::string& text, const Replay& replay) {
    text += fmt::format("hooke-replay {}\ntick_rate {}\nseed {}\n", replay_format, replay.tick_rate, replay.seed);
    for (const auto& [name, value] : replay.settings) {
        const auto* words = std::get_if<std::string>(&value);
        text += fmt::format("setting {} {}\n", name, words ? in_quotes(*words) : to_text(value));
    }
    for (const auto& [name, values] : replay.flags) {
        text += "flag " + in_quotes(name);
        for (const std::string& value : values) {
            text += ' ' + in_quotes(value);
        }
        text += '\n';
    }
    if (!replay.saved_data.empty()) {
        text += fmt::format("saved_data {}\n", in_quotes(replay.saved_data));
    }
    for (const Replay::LevelHash& level : replay.levels) {
        write_level_line(text, level);
    }
}

void write_actions(std::string& text, const InputFrame& frame, std::span<const std::string> actions) {
    const auto out = std::back_inserter(text);
    for (std::size_t player = 0; player < InputFrame::max_players; ++player) {
        for (std::size_t action = 0; action < actions.size(); ++action) {
            const std::uint8_t level = frame.levels[player][action];
            if (level == 0) {
                continue;
            }
            text += ' ';
            if (player > 0) {
                fmt::format_to(out, "{}:", player + 1);
            }
            text += actions[action];
            if (level < InputFrame::full) {
                fmt::format_to(out, "={}", static_cast<double>(level) / InputFrame::full);
            }
        }
    }
}

void write_play(std::string& text, const Replay& replay) {
    auto check = replay.checks.begin();
    InputFrame before;
    std::size_t written = 0;
    for (TapePlayer player{replay.tape, replay.tape.actions()}; !player.done();) {
        const InputFrame frame = player.next();
        player.skip_repeats();
        while (written < player.tick()) {
            const bool checked = check != replay.checks.end() && check->tick > written && check->tick <= player.tick();
            const std::size_t end = checked ? check->tick : player.tick();
            write_ticks_line(text, end - written, frame, before, replay.tape.actions());
            if (checked) {
                write_check_line(text, (check++)->state);
            }
            written = end;
            before = frame;
        }
    }
}

} // namespace

void write_ticks_line(std::string& text, std::size_t ticks, const InputFrame& frame, const InputFrame& before,
                      std::span<const std::string> actions) {
    const auto out = std::back_inserter(text);
    fmt::format_to(out, "{}", ticks);
    write_actions(text, frame, actions);
    if (frame.pointer != before.pointer) {
        fmt::format_to(out, " @world={},{}", frame.pointer.x, frame.pointer.y);
    }
    if (frame.screen_pointer != before.screen_pointer) {
        fmt::format_to(out, " @screen={},{}", frame.screen_pointer.x, frame.screen_pointer.y);
    }
    if (frame.screen_size != before.screen_size) {
        fmt::format_to(out, " @size={},{}", frame.screen_size.x, frame.screen_size.y);
    }
    for (const InputEvent& event : frame.events) {
        fmt::format_to(out, " {}{}", event_words.at(static_cast<std::size_t>(event.kind)),
                       has_text(event.kind) ? '=' + in_quotes(event.text) : "");
    }
    text += '\n';
}

void write_level_line(std::string& text, const Replay::LevelHash& level) {
    text += fmt::format("level {} {:016x}\n", in_quotes(level.name), level.hash);
}

void write_check_line(std::string& text, const StateHash& state) {
    fmt::format_to(std::back_inserter(text), "check {:016x} {:.2f} {:.2f}\n", state.exact, state.sum.x, state.sum.y);
}

std::string Replay::to_text() const {
    std::string text;
    write_header(text, *this);
    write_play(text, *this);
    return text += replay_end;
}

void Replay::save(const std::filesystem::path& file) const {
    const std::string text = to_text();
    write_file(file, text);
    if (!fits_a_replay(text)) {
        throw Error{"{}: it is saved, but is too long to play; cut it to {} bytes and {} lines", file.string(),
                    max_replay_bytes, max_replay_lines};
    }
}

} // namespace hooke
