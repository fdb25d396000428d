#pragma once

#include <cstddef>
#include <string_view>

// A slot's keys lie among the others, as "[slot NAME] KEY", so that one file and one line of a replay hold them all.
namespace hooke {

inline constexpr std::string_view slot_opening = "[slot ";
inline constexpr std::string_view slot_closing = "] ";

/// The part of a key that names its slot; empty if it is in none.
inline std::string_view slot_prefix_of(std::string_view key) {
    const std::size_t end = key.starts_with(slot_opening) ? key.find(slot_closing) : std::string_view::npos;
    return key.substr(0, end == std::string_view::npos ? 0 : end + slot_closing.size());
}

} // namespace hooke
