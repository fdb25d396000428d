#include "app/overlay.hpp"
#include "app/palette.hpp"
#include "support/test_game.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

struct OverlayTest : testing::Test, TestGame {
    Overlay overlay;

    OverlayTest() {
        load("");
        scene.camera().follow(scene.spawn({.position = {640, 320}}));
        game.context().config.set("camera.offset_x", 100.0F);
        scene.camera().cut();
        tick();
    }

    Picture overlaid() {
        Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
        game.draw(window);
        overlay.draw(window, game.context().scenes, 1);
        return window.screenshot();
    }
};

TEST_F(OverlayTest, ItMarksTheTargetAndTheViewUntilItIsOffAgain) {
    const Picture plain = overlaid();
    overlay.next_mode();
    const Picture marked = overlaid();
    EXPECT_EQ((marked[{220, 180}]), palette::target);
    EXPECT_EQ((marked[{320, 180}]), palette::camera);
    overlay.next_mode();
    overlay.next_mode();
    EXPECT_TRUE(overlaid() == plain);
}

TEST_F(OverlayTest, PulledBackItShowsTheViewInsideTheLevelsWalls) {
    overlay.next_mode();
    overlay.next_mode();
    const Picture wide = overlaid();
    std::vector<Color> crossed;
    for (int x = 0; x < wide.size().x; ++x) {
        const Color color = wide[{x, 140}];
        if ((color == palette::wall || color == palette::camera) && (crossed.empty() || wide[{x - 1, 140}] != color)) {
            crossed.push_back(color);
        }
    }
    EXPECT_EQ(crossed, (std::vector{palette::wall, palette::camera, palette::camera, palette::wall}));
}

TEST_F(OverlayTest, EachHalfOfASplitScreenShowsItsOwnCamera) {
    scene.split_screen(2);
    scene.camera(1).follow(scene.spawn({.position = {300, 320}}));
    scene.camera().cut();
    tick();
    overlay.next_mode();
    const Picture marked = overlaid();
    EXPECT_EQ((marked[{60, 180}]), palette::target);
    EXPECT_EQ((marked[{380, 180}]), palette::target);
}

} // namespace
} // namespace hooke::test
