#include <hooke/app/replay.hpp>

#include "app/replay_format.hpp"
#include "config/lines.hpp"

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
    for (const Replay::Flag& flag : replay.flags) {
        text += "flag " + in_quotes(flag.name);
        for (const std::string& value : flag.values) {
            text += ' ' + in_quotes(value);
        }
        text += '\n';
    }
    if (!replay.saved_data.empty()) {
        text += fmt::format("saved_data {}\n", in_quotes(replay.saved_data));
    }
    for (const Replay::LevelHash& level : replay.levels) {
        text += fmt::format("level {} {:016x}\n", in_quotes(level.name), level.hash);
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

void write_ticks(std::string& text, const Tape& tape) {
    const auto out = std::back_inserter(text);
    InputFrame before;
    for (TapePlayer player{tape, tape.actions()}; !player.done();) {
        const InputFrame frame = player.next();
        fmt::format_to(out, "{}", 1 + player.skip_repeats());
        write_actions(text, frame, tape.actions());
        if (frame.pointer != before.pointer) {
            fmt::format_to(out, " @world={},{}", frame.pointer.x, frame.pointer.y);
        }
        if (frame.screen_pointer != before.screen_pointer) {
            fmt::format_to(out, " @screen={},{}", frame.screen_pointer.x, frame.screen_pointer.y);
        }
        text += '\n';
        before = frame;
    }
}

} // namespace

std::string Replay::to_text() const {
    std::string text;
    write_header(text, *this);
    write_ticks(text, tape);
    return text + "end\n";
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
