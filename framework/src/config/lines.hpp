#pragma once

#include <string>
#include <string_view>

namespace hooke {

/// Any bytes as one line: in double quotes, with `\"`, `\\`, `\n` and `\r` for those four.
std::string in_quotes(std::string_view text);

/// Takes what `in_quotes` wrote, and the blanks after it, off the front of `line`. Throws `Error`.
std::string take_quoted(std::string_view& line);

/// Takes the text up to the next blank, and the blanks after it, off the front of `line`.
std::string_view take_word(std::string_view& line);

/// Takes the next line off the front of `text`, and gives it without blanks at either end.
std::string_view take_line(std::string_view& text);

/// `text` without the byte-order mark that some editors put first.
std::string_view without_byte_order_mark(std::string_view text);

} // namespace hooke
