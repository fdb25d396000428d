#include "render/art.hpp"
#include "render/display.hpp"
#include "support/matchers.hpp"

namespace hooke::test {
namespace {

// A window like the player's, on SDL's display that shows nothing.
class ShownWindow : public testing::Test {
protected:
    static Window opened() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        return Window{{.view_size = {64, 36}, .settings = {.scale = 4.0F}}};
    }

    void resize(int width, int height) { SDL_SetWindowSize(window.display().window(), width, height); }

    Window window = opened();
};

TEST_F(ShownWindow, KeepsTheViewsShapeBetweenBlackBars) {
    resize(200, 72);
    window.begin_frame(red);
    window.screen().circle({}, 500, {.color = green, .fill = true});
    EXPECT_EQ(window.screenshot(), Picture({128, 72}, green));
    const Picture whole = window.display().read({0, 0, 200, 72});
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
