#include "render/art.hpp"
#include "support/matchers.hpp"

#include <hooke/core/outline.hpp>

#include <limits>

namespace hooke::test {
namespace {

using CanvasTest = Drawing;

TEST_F(CanvasTest, FillsARectangleToThePixel) {
    const Rect rect{{3, 5}, {13, 9}};
    const Picture drawn = picture([&](Canvas& screen) { screen.rect(rect, {.color = red, .fill = true}); });
    EXPECT_EQ(extent_of(drawn, red), rect);
    EXPECT_EQ(count_of(drawn, red), 40);
}

TEST_F(CanvasTest, ATranslucentRimLiesInsideAndIsPaintedOnce) {
    const Rect rect{{10, 10}, {30, 20}};
    const Picture drawn = picture([&](Canvas& screen) { screen.rect(rect, {.color = white.faded(0.5F), .width = 2}); });
    const Color grey = drawn[{20, 10}];
    EXPECT_NEAR(grey.r, 127, 1);
    EXPECT_EQ(extent_of(drawn, grey), rect);
    EXPECT_EQ(count_of(drawn, grey), 20 * 10 - 16 * 6);
}

TEST_F(CanvasTest, ALineKeepsItsWidthUnderZoom) {
    const Picture drawn = picture_through({.zoom = 4}, [](Canvas& world) {
        world.line({-4, 0}, {4, 0}, {.width = 2});
    });
    EXPECT_EQ(extent_of(drawn, white), (Rect{{16, 23}, {48, 25}}));
}

TEST_F(CanvasTest, ACircleHasTheAreaOfItsRadius) {
    const Picture disc = picture([](Canvas& screen) { screen.circle({32.3F, 24.1F}, 20, {.fill = true}); });
    const Picture ring = picture([](Canvas& screen) { screen.circle({32.3F, 24.1F}, 20, {.width = 2}); });
    EXPECT_NEAR(count_of(disc, white), 1257, 15);
    EXPECT_NEAR(count_of(ring, white), 251, 10);
}

TEST_F(CanvasTest, FillsAConcavePolygonWhicheverWayItWinds) {
    Outline cup{{{0, 0}, {10, 0}, {10, 20}, {20, 20}, {20, 0}, {30, 0}, {30, 15}, {30, 30}, {0, 30}}};
    for (int way = 0; way < 2; ++way) {
        const Picture drawn = picture([&](Canvas& screen) { screen.outline(cup, {.fill = true}); });
        EXPECT_EQ(count_of(drawn, white), 700);
        EXPECT_EQ((drawn[{15, 10}]), black);
        std::ranges::reverse(cup.points);
    }
}

TEST_F(CanvasTest, ShapesWithNoSizeOrNoPlaceDrawNothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const Picture drawn = picture([](Canvas& screen) {
        screen.line({5, 5}, {5, 5});
        screen.line({nan, 5}, {9, 5});
        screen.circle({9, 9}, nan);
        screen.polygon({}, {.fill = true});
        screen.polygon({});
        screen.text({nan, nan}, "lost");
        screen.sprite(*sheet_of(quarters(2)), {.position = {9, 9}, .angle = nan});
    });
    EXPECT_EQ(count_of(drawn, black), 64 * 48);
}

TEST_F(CanvasTest, ASpriteAtOneToOneIsItsPictureWhereverItStands) {
    const Picture art =
        painted({7, 5}, [](int x, int y) { return Color::rgb(static_cast<unsigned>(x * 30 + y * 12800)); });
    for (const float offset : {0.0F, 0.25F, 0.5F}) {
        const Picture drawn =
            picture([&](Canvas& screen) { screen.sprite(*sheet_of(art), {.position = Vec2{20 + offset}}); });
        const Int2 corner{extent_of(drawn, art[{6, 4}]).min - Vec2{6, 4}};
        EXPECT_EQ(painted(art.size(), [&](int x, int y) { return drawn[corner + Int2{x, y}]; }), art) << offset;
    }
}

TEST_F(CanvasTest, ASpriteTurnsClockwiseAndFlipsAboutItsOrigin) {
    const Sheet sheet = sheet_of(quarters(4));
    const auto red_part = [&](float angle, const SpriteStyle& style) {
        return extent_of(picture([&](Canvas& screen) { screen.sprite(*sheet, {{20, 20}, angle}, style); }), red);
    };
    EXPECT_EQ(red_part(90, {}), (Rect{{20, 16}, {24, 20}}));
    EXPECT_EQ(red_part(0, {.origin = {1, 1}, .flip_x = true}), (Rect{{24, 12}, {28, 16}}));
    EXPECT_EQ(red_part(0, {.origin = {0, 0}, .scale = {2, 3}}), (Rect{{20, 20}, {28, 32}}));
}

TEST_F(CanvasTest, SmoothingLeavesNoDarkFringeRoundASprite) {
    const Sheet dot = sheet_of(painted({8, 8}, [](int x, int y) { return x / 2 == 1 && y / 2 == 1 ? white : clear; }));
    const Picture drawn = picture_through(
        {.angle = 7, .zoom = 3.3F}, [&](Canvas& world) { world.sprite(*dot, {}); }, white);
    EXPECT_TRUE(std::ranges::all_of(drawn.pixels(), [](Color pixel) { return pixel.r >= 254; }));
}

TEST_F(CanvasTest, AtAFractionalZoomAPixelKeepsItsColourAndItsWeightAsItSlides) {
    window.set_settings({.scale = 3.0F});
    const Sheet stripe = sheet_of(painted({9, 9}, [](int x, int /*y*/) { return x == 4 ? white : black; }));
    for (int step = 0; step < 8; ++step) {
        const Pose pose{.position = {0.04F * static_cast<float>(step), 0}, .zoom = 1.15F};
        const Picture drawn = picture_through(pose, [&](Canvas& world) { world.sprite(*stripe, {}); });
        int light = 0;
        for (int x = 0; x < drawn.size().x; ++x) {
            light += drawn[{x, 72}].r;
        }
        EXPECT_NEAR(light / 255.0, 3 * 1.15, 0.12); // the nearest filter would give 3 or 4
        EXPECT_GE(extent_of(drawn, white).size().x, 2);
    }
}

TEST_F(CanvasTest, EachViewportClipsItsOwnDrawing) {
    window.begin_frame();
    Canvas left = window.world({.size = {32, 48}}, {{0, 0}, {0.5F, 1}});
    Canvas right = window.world({.size = {32, 48}}, {{0.5F, 0}, {1, 1}});
    right.circle({}, 500, {.color = blue, .fill = true});
    left.circle({}, 500, {.color = red, .fill = true});
    right.flat().rect({{0, 0}, {2, 2}}, {.color = green, .fill = true});
    const Picture drawn = window.screenshot();
    EXPECT_EQ(extent_of(drawn, red), (Rect{{0, 0}, {32, 48}}));
    EXPECT_EQ(extent_of(drawn, green), (Rect{{32, 0}, {34, 2}}));
    EXPECT_EQ(count_of(drawn, blue), 32 * 48 - 4);
}

TEST_F(CanvasTest, BatchesWhatShowsAndDropsTheRest) {
    const Sheet sheet = sheet_of(quarters(1));
    picture([&](Canvas& screen) {
        for (int count = 0; count < 2000; ++count) {
            screen.sprite(*sheet, {.position = {10, 10}});
            screen.line({100, 0}, {200, 0});
        }
    });
    EXPECT_EQ(window.counts().quads, 2000);
    EXPECT_EQ(window.counts().draw_calls, 1);
}

TEST_F(CanvasTest, RefusesAViewThatShowsNothing) {
    EXPECT_THAT(error_of([&] { window.world({.pose = {.zoom = 0}}); }), testing::HasSubstr("zoom above 0"));
    EXPECT_THAT(error_of([&] { window.world({}, {{0, 0}, {320, 180}}); }), testing::HasSubstr("in fractions"));
}

TEST_F(CanvasTest, ASpriteIsTurnedToItsExactAngleHoweverOftenItHasGoneRound) {
    const Sheet needle = sheet_of(painted({1990, 4}, [](int x, int /*y*/) { return x < 1986 ? black : white; }));
    for (int step = -30; step <= 30; ++step) {
        const float degrees = 37.3F * static_cast<float>(step);
        const Picture drawn = picture_through({.position = 1988.0F * direction(degrees)}, [&](Canvas& world) {
            world.sprite(*needle, {.angle = degrees}, {.origin = {0, 0.5F}});
        });
        ASSERT_THAT(extent_of(drawn, white).center(), is_near(screen_size / 2.0F, 1.0F)) << degrees;
    }
}

TEST_F(CanvasTest, TrianglesBlendTheirColoursAndPaintASharedEdgeOnce) {
    const Color half = white.faded(0.5F);
    const Picture even = picture([&](Canvas& screen) {
        screen.triangles(std::array<Vertex, 6>{
            {{{0, 0}, half}, {{48, 0}, half}, {{48, 48}, half}, {{0, 0}, half}, {{0, 48}, half}, {{48, 48}, half}}});
    });
    EXPECT_EQ(count_of(even, even[{5, 5}]), 48 * 48);
    const Picture shaded = picture([&](Canvas& screen) {
        screen.triangles(std::array<Vertex, 3>{{{{0, 0}, red}, {{0, 200}, red}, {{64, 0}, clear}}});
    });
    EXPECT_NEAR((shaded[{32, 2}].r), 125, 2); // and not a quarter, as mixing with clear black would give
}

TEST_F(CanvasTest, TrianglesStretchAFrame) {
    const Picture drawn = picture([&](Canvas& screen) {
        screen.triangles(
            std::array<Vertex, 3>{{{{0, 0}, white, {0, 0}}, {{40, 0}, white, {1, 0}}, {{0, 40}, white, {0, 1}}}},
            *sheet_of(quarters(2)));
    });
    EXPECT_EQ(extent_of(drawn, red), (Rect{{0, 0}, {20, 20}}));
    EXPECT_EQ((drawn[{25, 5}]), green);
}

} // namespace
} // namespace hooke::test
