#include "render/api/sprites.hpp"
#include "render/art.hpp"

#include <cmath>

namespace hooke::test {
namespace {

using BlendTest = Drawing;

// One channel, from 0 to 1, as the W3C's "Compositing and Blending" defines each mode.
double mixed(Blend blend, double under, double over) {
    const auto hard_light = [](double a, double b) { return b <= 0.5 ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b); };
    const double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    switch (blend) {
    case Blend::normal: return over;
    case Blend::add: return under + over;
    case Blend::multiply: return under * over;
    case Blend::screen: return under + over - under * over;
    case Blend::overlay: return hard_light(over, under);
    case Blend::darken: return std::min(under, over);
    case Blend::lighten: return std::max(under, over);
    case Blend::color_dodge: return std::min(under / (1 - over), 1.0);
    case Blend::color_burn: return 1 - std::min((1 - under) / over, 1.0);
    case Blend::hard_light: return hard_light(under, over);
    case Blend::soft_light: return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lifted - under);
    case Blend::difference: return std::abs(under - over);
    case Blend::exclusion: break;
    }
    return under + over - 2 * under * over;
}

TEST_F(BlendTest, EveryModeGivesItsFormulaAtAnyOpacity) {
    const Color under{200, 90, 30};
    for (const Color over : {Color{60, 170, 220}, Color{60, 170, 220, 102}}) {
        for (std::size_t mode = 0; mode < blend_names.size(); ++mode) {
            const auto blend = static_cast<Blend>(mode);
            const auto channel = [&](int below, int above) {
                const double exact = std::lerp(below, 255 * mixed(blend, below / 255.0, above / 255.0), over.a / 255.0);
                return static_cast<std::uint8_t>(std::lround(std::min(exact, 255.0)));
            };
            const auto draw = [&](Canvas& screen) {
                screen.sprite(*sheet_of(Picture{{8, 8}, over}), {.position = {10, 10}}, {.blend = blend});
            };
            const Picture drawn = picture(draw, under);
            EXPECT_THAT((drawn[{10, 10}]),
                        is_color({channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b)}, 2))
                << blend_names.at(mode);
            EXPECT_EQ(count_of(drawn, under), 64 * 48 - 64) << blend_names.at(mode);
        }
    }
}

TEST_F(BlendTest, OverNothingEveryModeGivesTheSpriteItself) {
    for (std::size_t mode = 0; mode < blend_names.size(); ++mode) {
        const auto draw = [&](Canvas& screen) {
            screen.rect({{0, 0}, {9, 9}}, {.color = red, .fill = true, .blend = static_cast<Blend>(mode)});
        };
        EXPECT_EQ((picture(draw, clear)[{4, 4}]), red) << blend_names.at(mode);
    }
}

TEST_F(BlendTest, OverlappingSpritesAndShapesBlendWithEachOther) {
    const Color grey{128, 128, 128};
    const Sheet square = sheet_of(Picture{{8, 8}, grey});
    const auto draw = [&](Canvas& screen) {
        for (const float x : {10.0F, 12.0F}) {
            screen.sprite(*square, {.position = {x, 10}}, {.blend = Blend::multiply});
        }
        for (const float x : {10.0F, 12.0F}) {
            screen.circle({x, 30}, 5, {.color = white, .fill = true, .blend = Blend::difference});
        }
    };
    const Picture drawn = picture(draw, white);
    EXPECT_EQ(extent_of(drawn, {64, 64, 64}), (Rect{{8, 6}, {14, 14}}));
    EXPECT_EQ((drawn[{11, 30}]), white);
    EXPECT_EQ((drawn[{5, 30}]), black);
}

TEST_F(BlendTest, AFilteredEdgeTakesNoColourFromClearPixels) {
    const Sheet dot = sheet_of(painted({8, 8}, [](int x, int y) {
        return std::min(x, y) >= 2 && std::max(x, y) < 6 ? white : Color{255, 0, 0, 0};
    }));
    const auto draw = [&](Canvas& world) { world.sprite(*dot, {}); };
    EXPECT_EQ(picture_through({{0.3F, 0.1F}, 20, 1.7F}, draw, white), Picture(screen_size, white));
}

TEST_F(BlendTest, AFlashPaintsOverASpriteWithinItsOutline) {
    const Sheet half = sheet_of(painted({8, 8}, [](int x, int /*y*/) { return x < 4 ? blue : clear; }));
    const auto flashed = [&](const SpriteStyle& style) {
        return picture([&](Canvas& screen) { screen.sprite(*half, {.position = {4, 4}}, style); });
    };
    EXPECT_EQ(extent_of(flashed({.flash = white}), white), (Rect{{0, 0}, {4, 8}}));
    EXPECT_THAT((flashed({.flash = red.faded(0.5F)})[{1, 1}]), is_color({127, 0, 128}));
    EXPECT_THAT((flashed({.tint = white.faded(0.5F), .flash = red})[{1, 1}]), is_color({127, 0, 0}));
}

} // namespace
} // namespace hooke::test
