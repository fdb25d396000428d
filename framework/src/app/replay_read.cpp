#include "app/replay_format.hpp"
#include "config/api/lines.hpp"
#include "core/api/from_chars.hpp"

#include <hooke/app/replay.hpp>
#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace hooke {
namespace {

constexpr std::size_t longest_excerpt = 40;
constexpr int highest_tick_rate = 10'000;

std::string excerpt_of(std::string_view text) { return in_quotes(text.substr(0, longest_excerpt)); }

template <class Whole>
Whole whole_in(std::string_view text, Whole lowest, Whole highest = std::numeric_limits<Whole>::max(), int base = 10) {
    Whole number{};
    const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    if (fault != std::errc{} || stop != text.data() + text.size() || number < lowest || number > highest) {
        throw Error{"expected a whole number from {} to {}, not {}", lowest, highest, excerpt_of(text)};
    }
    return number;
}

// Straight to float: by way of a double, a rare value would round twice and come out different.
float float_in(std::string_view text) {
    float number = 0.0F;
    const auto [stop, fault] = floating::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc{} || stop != text.data() + text.size() || !std::isfinite(number)) {
        throw Error{"expected a number, not {}", excerpt_of(text)};
    }
    return number;
}

Vec2 point_in(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        throw Error{"expected X,Y, not {}", excerpt_of(text)};
    }
    return {float_in(text.substr(0, comma)), float_in(text.substr(comma + 1))};
}

Vec2 screen_size_in(std::string_view text) {
    constexpr float longest_side = 16384.0F; // that a camera takes
    const Vec2 size = point_in(text);
    if (glm::clamp(size, 0.0F, longest_side) != size) {
        throw Error{"expected a screen's width and height, from 0 to {}, not {}", longest_side, excerpt_of(text)};
    }
    return size;
}

SettingValue take_setting_value(std::string_view& line) {
    if (line.starts_with('"')) {
        return take_quoted(line);
    }
    const std::string_view word = take_word(line);
    return word == "true" || word == "false" ? SettingValue{word == "true"} : float_in(word);
}

std::uint64_t take_hash(std::string_view& line) { return whole_in<std::uint64_t>(take_word(line), 0, ~0ULL, 16); }

double take_sum(std::string_view& line) {
    const std::string_view word = take_word(line);
    if (const std::optional<double> sum = parse_number(word)) {
        return *sum;
    }
    throw Error{"expected a number, not {}", excerpt_of(word)};
}

std::optional<InputEvent> take_event(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of("= \t"));
    const auto index = static_cast<std::size_t>(std::ranges::find(event_words, word) - event_words.begin());
    if (index == event_words.size()) {
        return std::nullopt;
    }
    InputEvent event{static_cast<InputEvent::Kind>(index)};
    line.remove_prefix(word.size());
    if (has_text(event.kind)) {
        line.remove_prefix(line.starts_with('=') ? 1 : 0);
        event.text = take_quoted(line);
    }
    line = trimmed(line);
    return event;
}

class ReplayReader {
public:
    Replay read(std::string_view text, std::string_view name) {
        replay_.name = name;
        std::ptrdiff_t line_number = 1;
        try {
            const bool may_be_cut = read_format(take_line(text)) >= 2;
            std::string_view body = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
            const std::size_t last_line = body.find_last_of("\r\n") + 1;
            replay_.cut_short = trimmed(body.substr(last_line)) != "end";
            body = replay_.cut_short ? text.substr(0, text.find_last_of("\r\n") + 1) : body.substr(0, last_line);
            for (++line_number; !body.empty(); ++line_number) {
                if (line_number > max_replay_lines) {
                    throw Error{"it is over the limit of {} lines", max_replay_lines};
                }
                read_line(take_line(body));
            }
            if (replay_.cut_short && (!may_be_cut || replay_.tape.ticks() == 0)) {
                throw Error{"the replay is cut short; its last line must be \"end\""};
            }
        } catch (const Error& error) {
            throw Error{"{}:{}: {}", name, line_number, error.what()};
        }
        return std::move(replay_);
    }

private:
    static int read_format(std::string_view line) {
        if (take_word(line) != "hooke-replay") {
            throw Error{
                "this is not a replay, which is UTF-8 text that starts \"hooke-replay\"; make one with --record"};
        }
        const int format = whole_in(line, 1);
        if (format > replay_format) {
            throw Error{"the replay has format {}, and this game reads format {}; play it with a newer one", format,
                        replay_format};
        }
        return format;
    }

    void read_line(std::string_view line) {
        if (line.empty() || line.starts_with('#')) {
            return;
        }
        const std::string_view word = take_word(line);
        if (word[0] >= '0' && word[0] <= '9') {
            read_ticks(whole_in<std::size_t>(word, 1, Tape::max_ticks), line);
            return;
        }
        if (word == "check") {
            read_check(line);
        } else {
            read_header(word, line);
        }
        if (!line.empty()) {
            throw Error{"there is {} too many on this line", excerpt_of(line)};
        }
    }

    void read_header(std::string_view keyword, std::string_view& line) {
        count_entry();
        if (keyword == "tick_rate") {
            replay_.tick_rate = whole_in(take_word(line), 1, highest_tick_rate);
        } else if (keyword == "seed") {
            replay_.seed = whole_in<std::uint32_t>(take_word(line), 0);
        } else if (keyword == "setting") {
            const std::string_view name = take_word(line);
            if (!replay_.settings.emplace(name, take_setting_value(line)).second) {
                throw Error{"{} is set twice; remove one", excerpt_of(name)};
            }
        } else if (keyword == "flag") {
            const std::string name = take_quoted(line);
            std::vector<std::string> values;
            for (; !line.empty(); count_entry()) {
                values.push_back(take_quoted(line));
            }
            replay_.flags.emplace(name, std::move(values));
        } else if (keyword == "saved_data") {
            replay_.saved_data = take_quoted(line);
        } else if (keyword == "level") {
            replay_.levels.push_back({take_quoted(line), take_hash(line)});
        } else if (keyword == "end") {
            throw Error{"there is more after \"end\", which must be the last line"};
        } else {
            const std::vector<std::string> known{"tick_rate",  "seed",  "setting", "flag",
                                                 "saved_data", "level", "check",   "end"};
            throw Error{"unknown word {}; {}", excerpt_of(keyword), suggest(keyword, known)};
        }
    }

    void read_check(std::string_view& line) {
        const std::size_t tick = replay_.tape.ticks();
        if (tick == (replay_.checks.empty() ? 0 : replay_.checks.back().tick)) {
            throw Error{"a check must follow some ticks; remove it"};
        }
        replay_.checks.push_back({tick, {take_hash(line), {take_sum(line), take_sum(line)}}});
    }

    void read_ticks(std::size_t ticks, std::string_view line) {
        frame_.levels = {};
        frame_.events.clear();
        while (!line.empty()) {
            if (std::optional<InputEvent> event = take_event(line)) {
                add_event(std::move(*event));
                continue;
            }
            const std::string_view item = take_word(line);
            const std::size_t equals = item.find('=');
            const std::string_view name = item.substr(0, equals);
            const std::string_view value = equals == std::string_view::npos ? "1" : item.substr(equals + 1);
            if (name == "@world") {
                frame_.pointer = point_in(value);
            } else if (name == "@screen") {
                frame_.screen_pointer = point_in(value);
            } else if (name == "@size") {
                frame_.screen_size = screen_size_in(value);
            } else {
                hold(name, float_in(value));
            }
        }
        replay_.tape.append(frame_, ticks);
    }

    void add_event(InputEvent event) {
        constexpr std::size_t most_in_a_tick = 10'000;
        if (frame_.events.size() == most_in_a_tick) {
            throw Error{"there are more than {} events on this line", most_in_a_tick};
        }
        frame_.events.push_back(std::move(event));
    }

    void hold(std::string_view action, float value) {
        std::size_t player = 0;
        if (const std::size_t colon = action.find(':'); colon != std::string_view::npos) {
            player = whole_in<std::size_t>(action.substr(0, colon), 1, InputFrame::max_players) - 1;
            action.remove_prefix(colon + 1);
        }
        if (value < 0.0F || value > 1.0F) {
            throw Error{"{} is held by {}; write 0 to 1", excerpt_of(action), value};
        }
        frame_.levels[player][replay_.tape.add_action(action)] = InputFrame::level_of(value);
    }

    void count_entry() {
        if (++entries_ > max_replay_entries) {
            throw Error{"there are more than {} settings, flags and levels", max_replay_entries};
        }
    }

    Replay replay_;
    InputFrame frame_;
    std::size_t entries_ = 0;
};

} // namespace

Replay Replay::parse(std::string_view text, std::string_view name) {
    if (!fits_a_replay(text)) {
        throw Error{"{}: it is over the limit of {} bytes or {} lines", name, max_replay_bytes, max_replay_lines};
    }
    return ReplayReader{}.read(without_byte_order_mark(text), name);
}

Replay Replay::load(const std::filesystem::path& file) {
    return parse(read_file(file, max_replay_bytes), file.string());
}

} // namespace hooke
