#pragma once

#include "config/api/lines.hpp"

#include <hooke/core/setting.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// The size of the largest INI file that is read.
inline constexpr std::size_t max_ini_bytes = std::size_t{1} << 20U;

/// One `key = value` line. Its views point into the text that was parsed.
struct IniEntry {
    std::string name;         ///< `section.key`, in lower case.
    std::string_view value;   ///< Without quotes or a comment.
    std::string_view spelled; ///< The value with its quotes: the bytes to replace when saving.
    std::string_view line;    ///< Without its indentation or its end.
    int line_number = 0;
    bool cut_short = false; ///< Whether a `;` or `#` ended the value where it might be meant as part of it.
};

/// One `[section]` line.
struct IniHeading {
    std::string name;
    std::string_view line;
};

/// The lines of an INI file that mean something.
struct Ini {
    std::vector<IniHeading> headings;
    std::vector<IniEntry> entries;
    BadLines bad_lines; ///< Those with bad syntax or a repeated key.
};

/// Sorts the lines of `text`.
Ini parse_ini(std::string_view text);

/// `text` with these values, and every other byte as it was. A missing key is added under its section.
/// Throws `Error`, starting with `file`, if `text` has a bad line or cannot hold a value.
std::string edited_ini(std::string text, const Overrides& changes, std::string_view file);

/// `text` without the lines that set these keys.
std::string without_keys(std::string_view text, std::span<const std::string> names);

/// A value as it is written in an INI file: in quotes if it needs them.
std::string spelled_for_ini(const SettingValue& value);

} // namespace hooke
