#pragma once

#include "config/api/lines.hpp"

#include <hooke/config/saved_data.hpp>

namespace hooke {

/// The size of the largest saved.txt.
inline constexpr std::size_t max_saved_bytes = std::size_t{4} << 20U;

/// What a saved.txt holds.
struct SavedText {
    int version = 1; ///< The game's own.
    std::map<std::string, SavedData::Value, std::less<>> values;
    BadLines bad_lines; ///< Those that gave no value.

    /// Reads as much as can be trusted. Throws `Error`, starting with `name`, only for a newer version than `newest`.
    static SavedText parse(std::string_view text, int newest, std::string_view name);
    /// The text that `parse` reads back.
    std::string to_text() const;
};

} // namespace hooke
