#include "render/line_break.hpp"

#include <string_view>

namespace hooke {
namespace {

constexpr std::u32string_view never_first =
    U"!%),.:;?]}’”…‥、。〉》」』】〕〗〙〛〜〟々〻・ーゝゞヽヾ！％），．：；？］｝｡｣､"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u3099\u309A";
constexpr std::u32string_view never_last = U"([{‘“〈《「『【〔〖〘〚〝（［｛｢＄￥";

// Hangul is left out, since Korean has spaces.
bool is_ideographic(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) { return first <= character && character <= last; };
    return within(0x2E80, 0x312F) || within(0x3190, 0x9FFF) || within(0xF900, 0xFAFF) || within(0xFF00, 0xFF9F) ||
           within(0x20000, 0x3FFFF);
}

} // namespace

bool may_break_between(char32_t before, char32_t after) {
    if (before == ' ' || after == ' ') {
        return before != ' ';
    }
    return (is_ideographic(before) || is_ideographic(after)) && never_first.find(after) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos;
}

} // namespace hooke
