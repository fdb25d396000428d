#include <hooke/core/color.hpp>

#include <charconv>

namespace hooke {

std::optional<Color> parse_color(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(text.data(), end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    Color color = Color::rgb(bits);
    color.a = text.size() == 8 ? static_cast<std::uint8_t>(bits >> 24U) : color.a;
    return color;
}

} // namespace hooke
