#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

TEST(SceneSound, IsHeardThroughTheCamerasOfTheSceneThatFillsTheScreen) {
    TestGame test;
    test.scene.split_screen(2);
    test.scene.camera(0).follow(test.scene.spawn({.position = {5000, 0}}));
    test.scene.camera(1).follow(test.scene.spawn({.position = {9000, 0}}));
    test.tick();
    test.scene.scenes().overlay<OpenScene>();
    test.tick(2);
    const Audio& audio = test.scene.audio();
    EXPECT_NEAR(audio.heard({.at = Vec2{5000, 0}}).pan, -0.4F, 0.01F);
    EXPECT_NEAR(audio.heard({.at = Vec2{9000, 0}}).pan, 0.4F, 0.01F);
    EXPECT_EQ(audio.heard({.at = Vec2{7000, 0}}).volume, 0.0F);
}

TEST(SceneRumble, LastsItsTimeAndEachMotorFollowsTheStrongestEffect) {
    TestGame test;
    Rumble& rumble = test.scene.rumble();
    rumble.play({.strength = 0.25F, .seconds = 0.5F});
    rumble.play({.strength = 1, .seconds = 0.1F, .sharpness = 0});
    test.tick(5);
    EXPECT_EQ(rumble.motors(), (Motors{1.0F, 0.25F}));
    test.tick();
    EXPECT_EQ(rumble.motors(), (Motors{0.25F, 0.25F}));
    test.tick(24);
    EXPECT_EQ(rumble.motors(), Motors{});
    EXPECT_THAT(error_of([&] { rumble.play({.player = 1}); }), testing::HasSubstr("no player 1"));
}

} // namespace
} // namespace hooke::test
