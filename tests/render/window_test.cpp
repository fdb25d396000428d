#include "render/api/display.hpp"
#include "render/art.hpp"
#include "render/gl/functions.hpp"
#include "support/matchers.hpp"

namespace hooke::test {
namespace {

// A window like the player's, on SDL's display that shows nothing.
class ShownWindow : public testing::Test {
protected:
    static Window opened() {
#ifdef __linux__ // elsewhere that driver has no OpenGL
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
        return Window{{.view_size = {64, 36}, .settings = {.scale = 4.0F}}};
    }

    void resize(int width, int height) { SDL_SetWindowSize(window.display().window(), width, height); }

    // With the bars, and upside down.
    Picture whole_window() {
        Picture whole{window.display().pixel_size()};
        glReadPixels(0, 0, whole.size().x, whole.size().y, GL_RGBA, GL_UNSIGNED_BYTE, &whole[{0, 0}]);
        return whole;
    }

    Window window = opened();
};

TEST_F(ShownWindow, KeepsTheViewsShapeBetweenBlackBars) {
    resize(200, 72);
    window.begin_frame(red);
    window.screen().circle({}, 500, {.color = green, .fill = true});
    EXPECT_EQ(window.screenshot(), Picture({128, 72}, green));
    const Picture whole = whole_window();
    EXPECT_EQ(extent_of(whole, green), (Rect{{36, 0}, {164, 72}}));
    EXPECT_EQ(count_of(whole, black), 72 * 72);
}

TEST_F(ShownWindow, MapsTheMouseOntoTheScreen) {
    resize(200, 72);
    EXPECT_THAT(window.to_screen({36, 0}), is_near({0, 0}));
    EXPECT_THAT(window.to_screen({100, 36}), is_near({32, 18}));
    EXPECT_THAT(window.to_screen({0, 72}), is_near({-18, 36}));
}

TEST_F(ShownWindow, ScalesPixelArtByWholeNumbers) {
    resize(176, 99);
    window.begin_frame();
    EXPECT_EQ(window.screenshot().size(), (Int2{176, 99}));
    window.set_view({64, 36}, true);
    window.begin_frame();
    EXPECT_EQ(window.screenshot().size(), (Int2{128, 72}));
}

TEST_F(ShownWindow, ExpandsTheScreenToFillAnyShapeUpToTwice) {
    window.set_view({64, 36}, false, true);
    for (const auto& [real, screen] :
         {std::pair{Int2{200, 72}, Vec2{100, 36}}, {{128, 96}, {64, 48}}, {{97, 47}, {75, 36}}}) {
        resize(real.x, real.y);
        window.begin_frame(red);
        EXPECT_EQ(window.screen().size(), screen);
        EXPECT_EQ(window.screenshot(), Picture(real, red));
        EXPECT_THAT(window.to_screen(Vec2{real} / 2.0F), is_near(screen / 2.0F, 0.5F));
    }
    resize(250, 36);
    window.begin_frame();
    EXPECT_EQ(window.screen().size(), (Vec2{128, 36}));
}

TEST_F(ShownWindow, ExpandsPixelArtAtAWholeScale) {
    window.set_view({64, 36}, true, true);
    resize(176, 100);
    window.begin_frame();
    window.screen().rect({{0, 0}, {1, 1}}, {.color = red, .fill = true});
    EXPECT_EQ(window.screen().size(), (Vec2{88, 50}));
    EXPECT_EQ(extent_of(window.screenshot(), red), (Rect{{0, 0}, {2, 2}}));
}

TEST_F(ShownWindow, BlendsAsAnOffscreenOneDoes) {
    Window offscreen{{.view_size = {64, 36}, .offscreen = true, .settings = {.scale = 4.0F}}};
    const auto drawn = [](Window& on, Blend blend) {
        on.begin_frame(Color::rgb(0xFF0080));
        on.screen().rect({{0, 0}, {64, 9}}, {.color = green, .fill = true});
        on.screen().rect({{0, 0}, {9, 20}}, {.color = Color::rgb(0x00FFFF), .fill = true, .blend = blend});
        return on.screenshot();
    };
    for (const Blend blend : {Blend::multiply, Blend::difference}) {
        EXPECT_EQ(drawn(window, blend), drawn(offscreen, blend));
    }
}

TEST_F(ShownWindow, TakesANewScaleAtOnce) {
    window.set_settings({.scale = 2.0F});
    EXPECT_EQ(window.display().point_size(), (Int2{128, 72}));
}

TEST(OffscreenWindow, DrawsTheUsualViewAtTwiceItsSize) {
    Window window{{.offscreen = true}};
    EXPECT_EQ(window.screenshot().size(), (Int2{1280, 720}));
}

using WindowTest = Drawing;

TEST_F(WindowTest, AScreenshotOfAClearScreenHasStraightAlpha) {
    const Color drawn = picture([](Canvas& screen) { screen.fill({200, 100, 0, 128}); }, clear)[{5, 5}];
    EXPECT_NEAR(drawn.r, 200, 2);
    EXPECT_NEAR(drawn.g, 100, 2);
    EXPECT_EQ(drawn.a, 128);
}

TEST_F(WindowTest, PixelArtIsNeverSmoothed) {
    window.set_view(screen_size, true);
    const Sheet sheet = sheet_of(quarters(20));
    const Picture drawn = picture_through({.angle = 7, .zoom = 2.3F}, [&](Canvas& world) { world.sprite(*sheet, {}); });
    EXPECT_EQ(count_of(drawn, red) + count_of(drawn, green) + count_of(drawn, blue) + count_of(drawn, white), 64 * 48);
}

TEST_F(WindowTest, PixelArtStandsOnTheScreensOwnPixels) {
    window.set_view(screen_size, true);
    window.set_settings({.scale = 4.0F});
    const Sheet sheet = sheet_of(quarters(1));
    const Picture drawn = picture([&](Canvas& screen) { screen.sprite(*sheet, {.position = {10.3F, 10.6F}}); });
    EXPECT_EQ(extent_of(drawn, white), (Rect{{40, 44}, {44, 48}}));
}

} // namespace
} // namespace hooke::test
