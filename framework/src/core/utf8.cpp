#include "core/api/utf8.hpp"

#include <bit>

namespace hooke {

char32_t take_character(std::string_view& text) {
    if (text.empty()) {
        return 0;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(lead);
    text.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    char32_t character = lead & (0x7FU >> length);
    int taken = 1;
    for (; taken < length && !text.empty() && (text.front() & 0xC0) == 0x80; ++taken) {
        character = (character << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    const int shortest = character < 0x800 ? 2 : (character < 0x10000 ? 3 : 4);
    const bool exists = character >= 0x80 && character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
    return taken == length && length == shortest && exists ? character : replacement_character;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    if (count >= text.size()) {
        return text;
    }
    std::string_view rest = text;
    for (; count > 0; --count) {
        take_character(rest);
    }
    return text.substr(0, text.size() - rest.size());
}

} // namespace hooke
