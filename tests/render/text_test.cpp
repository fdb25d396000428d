#include "core/api/utf8.hpp"
#include "render/art.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace hooke::test {
namespace {

class TextTest : public Drawing {
protected:
    Picture written(std::string_view text, const TextStyle& style = {}, Vec2 position = {2, 2}) {
        return picture([&](Canvas& screen) { screen.text(position, text, style); });
    }
};

TEST_F(TextTest, EveryPrintableCharacterHasItsOwnPicture) {
    std::set<std::string> seen;
    for (char character = ' '; character <= '~'; ++character) {
        const Picture drawn = written({&character, 1});
        std::string shape;
        for (const Color pixel : drawn.pixels()) {
            shape += pixel == white ? '#' : '.';
        }
        EXPECT_TRUE(seen.insert(shape).second) << character;
    }
}

TEST_F(TextTest, WesternLettersAndPastedQuotesAreNoBoxes) {
    std::vector<Picture> seen{written("\x7F")};
    for (std::string_view rest = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ¡¿ACaci"; !rest.empty();) {
        const std::string_view letter = first_characters(rest, 1);
        rest.remove_prefix(letter.size());
        seen.push_back(written(letter));
        EXPECT_EQ(std::ranges::count(seen, seen.back()), 1) << letter;
    }
    EXPECT_EQ(extent_of(written("Éë"), white).max, extent_of(written("Ee"), white).max);
    EXPECT_EQ(written("“it’s” —"), written("\"it's\" -"));
}

TEST_F(TextTest, InPixelArtLettersStayWholeBetweenPixels) {
    window.set_view(screen_size, true);
    const auto halved = [&](Vec2 position) {
        return picture_through({.position = screen_size, .zoom = 0.5F},
                               [&](Canvas& world) { world.text(position, "Down, S", {.scale = 2}); });
    };
    EXPECT_EQ(halved({5, 5}), written("Down, S", {}, {3, 3}));
    EXPECT_EQ(halved({4.5F, 4.5F}), written("Down, S"));
}

TEST_F(TextTest, AnUnknownOrBrokenCharacterIsOneBox) {
    const Picture box = written("\x7F");
    EXPECT_EQ(count_of(box, white), 20);
    for (const std::string_view text : {"Ж", "語", "\xF0\x9F\x8E\xAE", "\xE8\xAA", "\x80", "\xFF"}) {
        EXPECT_EQ(written(text), box) << text;
    }
}

TEST(MeasureText, IsProportionalAndCountsLines) {
    EXPECT_EQ(measure_text(""), (Vec2{0, 0}));
    EXPECT_EQ(measure_text("Hi"), (Vec2{7, 11}));
    EXPECT_EQ(measure_text("i\r\n\nHH", {.scale = 2}), (Vec2{22, 66}));
}

TEST_F(TextTest, WrapsBetweenWordsAndBreaksAWordThatIsTooLong) {
    EXPECT_EQ(written("one two  three", {.wrap = 40}), written("one two\nthree"));
    EXPECT_EQ(written("HHHHH", {.wrap = 12}), written("HH\nHH\nH"));
    EXPECT_EQ(written("HH", {.wrap = 1}), written("H\nH"));
}

TEST_F(TextTest, WrapsBetweenCjkCharactersButKeepsPunctuationWithThem) {
    const TextStyle three{.wrap = measure_text("日本語").x + 2};
    EXPECT_EQ(written("i 日本語の文", three), written("i 日本\n語の文"));
    EXPECT_EQ(written("日本語。文", three), written("日本\n語。文"));
    EXPECT_EQ(written("日本「語」", three), written("日本\n「語」"));
    EXPECT_EQ(written("日本HH", three), written("日本\nHH"));
}

TEST_F(TextTest, AlignsEachLineAndCastsAShadow) {
    const Picture drawn = written("H\nHH", {.align = {1, 1}, .shadow = red}, {40, 40});
    EXPECT_EQ(extent_of(drawn, white), (Rect{{29, 20}, {40, 38}}));
    EXPECT_EQ(extent_of(drawn, red), (Rect{{30, 21}, {41, 39}}));
    EXPECT_EQ((drawn[{39, 20}]), white);
}

TEST_F(TextTest, ATrueTypeFontDrawsUtf8OnOneBaselineAtAnyDensity) {
    const TextStyle style{.font = graphics.font(HOOKE_TEST_FONT, 20)};
    EXPECT_NE(written("Ж", style), written("Ω", style));
    EXPECT_NEAR(measure_text("H", style).x, 20.0 * 1540 / 2048, 0.05); // the font's own advance
    for (const float scale : {1.0F, 3.0F}) {
        window.set_settings({.scale = scale});
        for (const std::string_view letter : {"H", "Ḣ", "Ẫ"}) {
            EXPECT_NEAR(extent_of(written(letter, style), white).max.y / scale, 2 + 19, 1) << letter << scale;
        }
    }
}

TEST_F(TextTest, KnownGlyphsCostNoAllocation) {
    const TextStyle style{.wrap = 30, .font = graphics.font(HOOKE_TEST_FONT, 9)};
    const auto frame = [&] {
        window.begin_frame();
        window.screen().text({}, "Grüße aus Köln", style);
        window.screen().text({}, "and the built-in font");
        window.present();
    };
    frame();
    EXPECT_EQ(allocations_in(frame), 0U);
}

TEST_F(TextTest, ABadFontIsAnErrorThatNamesIt) {
    EXPECT_THAT(error_of([&] { graphics.font(folder.write("bad.ttf", "words"), 12); }),
                testing::HasSubstr("bad.ttf: it is damaged"));
    EXPECT_THAT(error_of([&] { graphics.font(HOOKE_TEST_FONT, 0); }), testing::HasSubstr("give 1 to 512"));
}

TEST_F(TextTest, LettersAppearWhereTheyWillBeInTheWholeText) {
    const auto first = [&](std::size_t count) {
        return written("Hé one two\nHH", {.align = {0.5F, 0.5F}, .wrap = 40, .visible = count}, {30, 30});
    };
    const Picture whole = first(13);
    EXPECT_EQ(count_of(first(0), white), 0);
    EXPECT_EQ(count_of(first(2), white), count_of(written("Hé"), white));
    for (std::size_t count = 1; count < 13; ++count) {
        const Picture part = first(count);
        EXPECT_LT(count_of(part, white), count_of(whole, white)) << count;
        const auto is_in_place = [](Color shown, Color last) { return shown != white || last == white; };
        EXPECT_TRUE(std::ranges::equal(part.pixels(), whole.pixels(), is_in_place)) << count;
    }
}

TEST_F(TextTest, AFallbackGivesWhatTheFontLacksOnTheSameBaseline) {
    const Font wide = graphics.font(HOOKE_TEST_FONT, 20);
    const TextStyle both{.font = with_fallback({}, wide)};
    EXPECT_EQ(written("Hi", both), written("Hi"));
    EXPECT_EQ(written("語", both), written("語")); // neither has it
    EXPECT_EQ(measure_text("Ж", both), (Vec2{measure_text("Ж", {.font = wide}).x, built_in_line_height}));
    EXPECT_EQ(extent_of(written("Ш", both, {2, 20}), white).max.y, extent_of(written("H", {}, {2, 20}), white).max.y);
    EXPECT_EQ(written("HЖ", {.font = with_fallback(with_fallback({}, {}), wide)}), written("HЖ", both));
}

} // namespace
} // namespace hooke::test
