#include "config/api/lines.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <set>

namespace hooke {
namespace {

constexpr std::string_view escaped_bytes = "\"\\\n\r";
constexpr std::string_view escape_letters = "\"\\nr";

} // namespace

std::string in_quotes(std::string_view text) {
    std::string line = "\"";
    for (const char letter : text) {
        if (const std::size_t escape = escaped_bytes.find(letter); escape != std::string_view::npos) {
            line += {'\\', escape_letters[escape]};
        } else {
            line += letter;
        }
    }
    return line + '"';
}

std::string take_quoted(std::string_view& line) {
    if (!line.starts_with('"')) {
        throw Error{"expected text in double quotes"};
    }
    std::string text;
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (line[at] == '"') {
            line = trimmed(line.substr(at + 1));
            return text;
        }
        if (line[at] != '\\') {
            text += line[at];
        } else if (++at < line.size() && escape_letters.find(line[at]) != std::string_view::npos) {
            text += escaped_bytes[escape_letters.find(line[at])];
        } else {
            throw Error{"a backslash must be doubled"};
        }
    }
    throw Error{"the closing quote is missing"};
}

std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line = trimmed(line.substr(word.size()));
    return word;
}

std::string_view take_line(std::string_view& text) {
    const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
    const std::string_view line{text.begin(), std::ranges::find_if(text, ends_line)};
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return trimmed(line);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

void BadLines::add(int line_number, std::string_view fault) {
    if (would_lead(line_number)) {
        first_ = line_number;
        first_fault_ = fault;
    }
    numbers_.push_back(line_number);
}

std::string BadLines::describe(std::string_view file) const {
    return fmt::format("{}:{}: {}", file, first_, first_fault_);
}

void BadLines::refuse(std::string_view file) const {
    if (!empty()) {
        throw Error{"{}", describe(file)};
    }
}

std::string BadLines::cut_from(std::string_view text) const {
    const std::set<int> bad{numbers_.begin(), numbers_.end()};
    std::string kept;
    for (int line_number = 1; !text.empty(); ++line_number) {
        const std::string_view from_here = text;
        take_line(text);
        if (!bad.contains(line_number)) {
            kept += from_here.substr(0, from_here.size() - text.size());
        }
    }
    return kept;
}

} // namespace hooke
