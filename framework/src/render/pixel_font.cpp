#include "render/accents.hpp"
#include "render/typeface.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <vector>

namespace hooke {
namespace {

constexpr std::size_t glyph_rows = 9; // seven to the baseline, and two below
constexpr char32_t first_drawn = ' ';
constexpr char32_t missing_glyph = '~' + 1;
constexpr std::u32string_view last_strip = U"\xA1\xBF\xC6\xD8\xDF\xE6\xF8";

// Typographers' quotes and dashes, as pasted from a word processor, and what is drawn for each.
constexpr std::u32string_view fancy_marks = U"\u2018\u2019\u201C\u201D\u2013\u2014";
constexpr std::string_view plain_marks = R"(''""--)";

// ASCII from the space on, in strips of sixteen, ending with the box that stands for an unknown character. Then
// `last_strip`.
constexpr std::array<std::string_view, 7 * glyph_rows> font_strips{
    "... # #.# .#.#. ..#.. .#...#. .##... # ..# #.. ..#.. ..... .. .... . ...#",
    "... # #.# .#.#. .#### #.#.#.. #..#.. # .#. .#. #.#.# ..#.. .. .... . ...#",
    "... # ... ##### #.#.. .#..#.. #..#.. . #.. ..# .###. ..#.. .. .... . ..#.",
    "... # ... .#.#. .###. ...#... .##..# . #.. ..# #.#.# ##### .. #### . ..#.",
    "... # ... ##### ..#.# ..#..#. #..##. . #.. ..# ..#.. ..#.. .. .... . .#..",
    "... . ... .#.#. ####. ..#.#.# #..##. . #.. ..# ..... ..#.. .. .... . .#..",
    "... # ... .#.#. ..#.. .#...#. .##..# . .#. .#. ..... ..... .# .... # #...",
    "... . ... ..... ..... ....... ...... . ..# #.. ..... ..... .# .... . #...",
    "... . ... ..... ..... ....... ...... . ... ... ..... ..... #. .... . ....",

    ".###. ..#.. .###. .###. ...#. ##### .###. ##### .###. .###. . .. ... .... ... .###.",
    "#...# .##.. #...# #...# ..##. #.... #.... ....# #...# #...# . .. ..# .... #.. #...#",
    "#..## ..#.. ....# ....# .#.#. ####. ####. ...#. #...# #...# # .# .#. #### .#. ....#",
    "#.#.# ..#.. ..##. ..##. #..#. ....# #...# ...#. .###. #...# . .. #.. .... ..# ..##.",
    "##..# ..#.. .#... ....# ##### ....# #...# ..#.. #...# .#### . .. .#. #### .#. ..#..",
    "#...# ..#.. #.... #...# ...#. #...# #...# ..#.. #...# ....# . .. ..# .... #.. .....",
    ".###. .###. ##### .###. ...#. .###. .###. ..#.. .###. .###. # .# ... .... ... ..#..",
    "..... ..... ..... ..... ..... ..... ..... ..... ..... ..... . .# ... .... ... .....",
    "..... ..... ..... ..... ..... ..... ..... ..... ..... ..... . #. ... .... ... .....",

    ".#####. .###. ####. .###. ####. ##### ##### .###. #...# ### ..### #...# #... #.....# #...# .###.",
    "#.....# #...# #...# #...# #...# #.... #.... #...# #...# .#. ....# #..#. #... ##...## ##..# #...#",
    "#..##.# #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #... #.#.#.# ##..# #...#",
    "#.#.#.# ##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ###.. #... #..#..# #.#.# #...#",
    "#.#.#.# #...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #..#. #... #.....# #..## #...#",
    "#..###. #...# #...# #...# #...# #.... #.... #...# #...# .#. #...# #...# #... #.....# #..## #...#",
    "#...... #...# ####. .###. ####. ##### #.... .#### #...# ### .###. #...# #### #.....# #...# .###.",
    ".####.. ..... ..... ..... ..... ..... ..... ..... ..... ... ..... ..... .... ....... ..... .....",
    "....... ..... ..... ..... ..... ..... ..... ..... ..... ... ..... ..... .... ....... ..... .....",

    "####. .###. ####. .###. ##### #...# #...# #.....# #...# #...# ##### ## #... ## ..#.. .....",
    "#...# #...# #...# #...# ..#.. #...# #...# #.....# #...# #...# ....# #. #... .# .#.#. .....",
    "#...# #...# #...# #.... ..#.. #...# #...# #..#..# .#.#. #...# ...#. #. .#.. .# #...# .....",
    "#...# #...# #...# .###. ..#.. #...# #...# #..#..# ..#.. .#.#. ..#.. #. .#.. .# ..... .....",
    "####. #...# ####. ....# ..#.. #...# .#.#. #.#.#.# .#.#. ..#.. .#... #. ..#. .# ..... .....",
    "#.... #..#. #..#. #...# ..#.. #...# .#.#. #.#.#.# #...# ..#.. #.... #. ..#. .# ..... .....",
    "#.... .##.# #...# .###. ..#.. .###. ..#.. .#...#. #...# ..#.. ##### #. ...# .# ..... .....",
    "..... ..... ..... ..... ..... ..... ..... ....... ..... ..... ..... ## ...# ## ..... #####",
    "..... ..... ..... ..... ..... ..... ..... ....... ..... ..... ..... .. .... .. ..... .....",

    "#. .... #... .... ...# .... ..## .... #... # .# #... #. ....... .... ....",
    ".# .... #... .... ...# .... .#.. .... #... . .. #... #. ....... .... ....",
    ".. .##. ###. .### .### .##. #### .### ###. # .# #..# #. ######. ###. .##.",
    ".. ...# #..# #... #..# #..# .#.. #..# #..# # .# #.#. #. #..#..# #..# #..#",
    ".. .### #..# #... #..# #### .#.. #..# #..# # .# ##.. #. #..#..# #..# #..#",
    ".. #..# #..# #... #..# #... .#.. #..# #..# # .# #.#. #. #..#..# #..# #..#",
    ".. .### ###. .### .### .### .#.. .### #..# # .# #..# .# #..#..# #..# .##.",
    ".. .... .... .... .... .... .... ...# .... . .# .... .. ....... .... ....",
    ".. .... .... .... .... .... .... .##. .... . #. .... .. ....... .... ....",

    ".... .... .... .... .... .... ..... ..... ..... .... .... ..## # ##.. ...... #####",
    ".... .... .... .... .#.. .... ..... ..... ..... .... .... .#.. # ..#. ...... #...#",
    "###. .### #.## .### #### #..# #...# #...# #...# #..# #### .#.. # ..#. ...... #...#",
    "#..# #..# ##.. #... .#.. #..# #...# #...# .#.#. #..# ...# #... # ...# .##..# #...#",
    "#..# #..# #... .##. .#.. #..# .#.#. #.#.# ..#.. #..# .##. .#.. # ..#. #..##. #...#",
    "#..# #..# #... ...# .#.. #..# .#.#. #.#.# .#.#. #..# #... .#.. # ..#. ...... #...#",
    "###. .### #... ###. ..## .### ..#.. .#.#. #...# .### #### .#.. # ..#. ...... #####",
    "#... ...# .... .... .... .... ..... ..... ..... ...# .... ..## # ##.. ...... .....",
    "#... ...# .... .... .... .... ..... ..... ..... .##. .... .... . .... ...... .....",

    ". ..... .###### .#### .##.. ....... .....",
    ". ..... #..#... #..## #..#. ....... .....",
    "# ..#.. #..#... #.#.# #..#. .##.##. .####",
    ". ..... ######. #.#.# #.#.. ...#..# #..##",
    "# ..#.. #..#... #.#.# #..#. .###### #.#.#",
    "# .##.. #..#... ##..# #...# #..#... ##..#",
    "# #.... #..#### ####. #.##. .##.### ####.",
    "# #...# ....... ..... ..... ....... .....",
    "# .###. ....... ..... ..... ....... .....",
};

// Each has a clear pixel all round, so that its edges are smoothed like the rest of it.
std::vector<Picture> glyph_pictures() {
    std::vector<Picture> pictures;
    for (std::size_t top = 0; top < font_strips.size(); top += glyph_rows) {
        const std::string_view first_row = font_strips[top];
        for (std::size_t left = 0; left < first_row.size();) {
            const std::size_t width = std::min(first_row.find(' ', left), first_row.size()) - left;
            Picture& picture = pictures.emplace_back(Int2{width, glyph_rows} + 2);
            for (std::size_t cell = 0; cell < width * glyph_rows; ++cell) {
                if (font_strips[top + cell / width][left + cell % width] == '#') {
                    picture[Int2{cell % width, cell / width} + 1] = Color{};
                }
            }
            left += width + 1;
        }
    }
    return pictures;
}

// The picture grows upwards, to leave room over a capital. A small letter's mark takes the place of its dot.
Picture accented(const Picture& base, bool capital, const Accent& accent) {
    constexpr int headroom = 3;
    constexpr int small_top = 3; // the first row of a small letter's picture
    const auto& mark = base.size().x % 2 == 1 ? accent.odd : accent.even;
    const int mark_width = static_cast<int>(mark.front().size());
    Picture picture{{std::max(base.size().x, mark_width + 2), base.size().y + headroom}};
    for (int y = capital ? 0 : small_top; y < base.size().y; ++y) {
        for (int x = 0; x < base.size().x; ++x) {
            picture[{x + (picture.size().x - base.size().x) / 2, y + headroom}] = base[{x, y}];
        }
    }
    const int above = capital ? 1 : small_top;
    int y = accent.below ? picture.size().y - 3 : above;
    for (const std::string_view row : mark) {
        for (int x = 0; x < mark_width; ++x) {
            if (row[static_cast<std::size_t>(x)] == '#') {
                picture[{x + (picture.size().x - mark_width) / 2, y}] = Color{};
            }
        }
        ++y;
    }
    return picture;
}

class PixelFont final : public Typeface {
public:
    PixelFont() {
        std::vector<Picture> pictures = glyph_pictures();
        for (std::size_t index = 0; index < last_strip.size(); ++index) {
            beyond_ascii_[last_strip[index]] = frame_number(missing_glyph) + 1 + index;
        }
        for (std::size_t index = 0; index < fancy_marks.size(); ++index) {
            beyond_ascii_[fancy_marks[index]] = frame_number(static_cast<char32_t>(plain_marks[index]));
        }
        for (const Accent& accent : accents) {
            for (std::size_t index = 0; index < accent.letters.size(); ++index) {
                const auto base = static_cast<char32_t>(accent.bases[index]);
                beyond_ascii_[accent.letters[index]] = pictures.size();
                pictures.push_back(accented(pictures[frame_number(base)], base < 'a', accent));
            }
        }
        std::vector<SubImage> images;
        images.reserve(pictures.size());
        for (const Picture& picture : pictures) {
            images.push_back({.from = &picture, .size = picture.size()});
        }
        packed_ = Packer{}.pack(images, "the built-in font");
    }

    bool has(char32_t character) const override { return frame_number(character) != frame_number(missing_glyph); }
    float baseline() const override { return 9.0F; }
    float line_height() const override { return built_in_line_height; }

    float advance(char32_t character, char32_t next) const override {
        const float width = packed_.frames[frame_number(character)].size.x - 2.0F;
        return next == 0 ? width : width + 1.0F;
    }

    Glyph glyph(char32_t character, float /*density*/) const override {
        constexpr float bottom = 12.0F; // of every picture, which centres capitals in the line
        const Frame& frame = packed_.frames[frame_number(character)];
        return character == ' ' ? Glyph{} : Glyph{frame, {-1.0F, bottom - frame.size.y}};
    }

private:
    std::size_t frame_number(char32_t character) const {
        if (character >= first_drawn && character <= missing_glyph) {
            return character - first_drawn;
        }
        const auto found = beyond_ascii_.find(character);
        return found == beyond_ascii_.end() ? frame_number(missing_glyph) : found->second;
    }

    std::map<char32_t, std::size_t> beyond_ascii_; // the frame of each
    Packed packed_;
};

} // namespace

const Typeface& built_in_typeface() {
    static const PixelFont font;
    return font;
}

} // namespace hooke
