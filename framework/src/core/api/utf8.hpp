#pragma once

#include <cstddef>
#include <string_view>

namespace hooke {

/// What stands for bytes that are no UTF-8.
inline constexpr char32_t replacement_character = 0xFFFD;

/// Takes the first character off UTF-8 text; zero if there is none.
char32_t take_character(std::string_view& text);

/// The number of characters (code points) in UTF-8 text.
std::size_t count_characters(std::string_view text);

/// The first `count` characters of UTF-8 text, or all of it.
std::string_view first_characters(std::string_view text, std::size_t count);

} // namespace hooke
