#include "config/lines.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>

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
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trimmed(line);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

} // namespace hooke
