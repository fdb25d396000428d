#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// `text` without white space at either end.
std::string_view trimmed(std::string_view text);

/// `text` with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// The trimmed pieces between each `separator`. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The finite number that is the whole of `text`, in any locale; nothing if it is anything else.
std::optional<double> parse_number(std::string_view text);

} // namespace hooke
