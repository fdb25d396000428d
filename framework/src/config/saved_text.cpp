#include "config/saved_text.hpp"

#include <hooke/core/text.hpp>

#include <fmt/format.h>

namespace hooke {
namespace {

constexpr int saved_data_format = 1;

// Takes the next line off the front of `text`, unless it is a key's.
std::optional<double> take_version(std::string_view& text, std::string_view keyword) {
    std::string_view line = text.starts_with('"') ? "" : take_line(text);
    const std::optional<double> version = take_word(line) == keyword ? parse_number(line) : std::nullopt;
    return version >= std::numeric_limits<int>::min() ? version : std::nullopt;
}

SavedData::Value read_saved_value(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (const std::optional<double> number = parse_number(text)) {
        return *number;
    }
    std::string value = take_quoted(text);
    if (!text.empty()) {
        throw Error{"there is more after the closing quote"};
    }
    return value;
}

void read_saved_line(std::string_view line, int line_number, SavedText& saved) {
    if (!line.starts_with('"')) { // without throwing, as there may be millions
        saved.bad_lines.add(line_number, "expected a key in double quotes");
        return;
    }
    try {
        std::string key = take_quoted(line);
        if (!saved.values.emplace(std::move(key), read_saved_value(line)).second) {
            throw Error{"this key is there twice"};
        }
    } catch (const Error& error) {
        saved.bad_lines.add(line_number, error.what());
    }
}

} // namespace

SavedText SavedText::parse(std::string_view text, int newest, std::string_view name) {
    const bool last_line_is_whole = text.ends_with('\n') || text.ends_with('\r');
    text = trimmed(without_byte_order_mark(text));
    SavedText saved{.version = newest};
    const std::optional<double> format = take_version(text, "hooke-save");
    const std::optional<double> version = take_version(text, "version");
    if (!format || !version) {
        saved.bad_lines.add(format ? 2 : 1, R"(expected "hooke-save" and then "version", each with its number)");
    }
    int line_number = 3;
    bool ended = false;
    for (; !text.empty(); ++line_number) {
        const std::string_view line = take_line(text);
        ended = line == "end";
        const bool may_be_cut = text.empty() && !last_line_is_whole; // as from 1234 to 12
        if (!line.empty() && !ended && !may_be_cut) {
            read_saved_line(line, line_number, saved);
        }
    }
    if (!ended) {
        saved.bad_lines.add(line_number, "the file is cut short");
    }
    if (format > saved_data_format || version > newest) {
        throw Error{"{}: it was saved by a newer version of the game", name};
    }
    if (version) {
        saved.version = static_cast<int>(*version);
    } else if (newest != 1) { // there is no telling what its keys meant
        saved.values.clear();
    }
    return saved;
}

std::string SavedText::to_text() const {
    std::string text = fmt::format("hooke-save {}\nversion {}\n", saved_data_format, version);
    for (const auto& [key, value] : values) {
        const auto* words = std::get_if<std::string>(&value);
        const auto spell = [](const auto& held) { return fmt::to_string(held); };
        text += fmt::format("{} {}\n", in_quotes(key), words ? in_quotes(*words) : std::visit(spell, value));
    }
    return text + "end\n";
}

} // namespace hooke
