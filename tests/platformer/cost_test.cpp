#include "platformer/coil.hpp"
#include "support/allocations.hpp"

#include <hooke/hooke.hpp>

#include <gtest/gtest.h>

namespace coil {
namespace {

class Cost : public testing::Test {
protected:
    static hooke::Game game_in_the_hills() {
        hooke::GameDef def = definition();
        def.assets = HOOKE_SOURCE_DIR "/assets";
        return {def, first_scene, {.flags = {{"level", {"levels/hills.tmx"}}}}};
    }

    void run_to_and_fro() {
        for (int frame = 0; frame < 80; ++frame) {
            game.tick(frame < 40 ? right : left);
            game.draw(window, 0.5F);
            window.present();
        }
    }

    hooke::Window window{{.offscreen = true, .settings = {.scale = 0.25F}}};
    hooke::Game game = game_in_the_hills();
    hooke::InputFrame right = game.compose().hold("right");
    hooke::InputFrame left = game.compose().hold("left");
};

TEST_F(Cost, ASteadyDrawnFrameAllocatesNothing) {
    run_to_and_fro();
    run_to_and_fro();
    EXPECT_EQ(hooke::test::allocations_in([&] { run_to_and_fro(); }), 0U);
}

TEST_F(Cost, AFrameTakesFewDrawCalls) {
    run_to_and_fro();
    EXPECT_GT(window.counts().quads, 200);
    EXPECT_LE(window.counts().draw_calls, 30);
}

} // namespace
} // namespace coil
