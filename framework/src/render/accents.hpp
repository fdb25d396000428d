#pragma once

#include <array>
#include <string_view>

namespace hooke {

/// A mark of the built-in font, and the letters that bear it.
struct Accent {
    std::u32string_view letters;
    std::string_view bases;               ///< Each of `letters` without the mark.
    std::array<std::string_view, 2> odd;  ///< Its rows, on a letter of odd width.
    std::array<std::string_view, 2> even; ///< The same on one of even width.
    bool below = false;
};

/// Those of Latin-1.
inline constexpr std::array<Accent, 7> accents{{
    {U"\xC0\xC8\xCC\xD2\xD9\xE0\xE8\xEC\xF2\xF9", "AEIOUaeiou", {"#..", ".#."}, {".#..", "..#."}},
    {U"\xC1\xC9\xCD\xD3\xDA\xDD\xE1\xE9\xED\xF3\xFA\xFD", "AEIOUYaeiouy", {"..#", ".#."}, {"..#.", ".#.."}},
    {U"\xC2\xCA\xCE\xD4\xDB\xE2\xEA\xEE\xF4\xFB", "AEIOUaeiou", {".#.", "#.#"}, {".##.", "#..#"}},
    {U"\xC3\xD1\xD5\xE3\xF1\xF5", "ANOano", {".##.#", "#.##."}, {".#.#", "#.#."}},
    {U"\xC4\xCB\xCF\xD6\xDC\xE4\xEB\xEF\xF6\xFC\xFF", "AEIOUaeiouy", {"...", "#.#"}, {"....", "#..#"}},
    {U"\xC5\xE5", "Aa", {"###", "###"}, {".##.", ".##."}},
    {U"\xC7\xE7", "Cc", {".#.", "##."}, {"..#.", ".##."}, true},
}};

} // namespace hooke
