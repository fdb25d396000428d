#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct Numbered : OpenScene {
    Numbered(Context& context, int given) : OpenScene{context}, number{given} {}
    int number;
};

struct StackTest : testing::Test, TestGame {
    SceneStack& stack = game.context().scenes;
};

TEST_F(StackTest, AChangeWaitsForTheTicksEnd) {
    std::size_t size_in_update = 0;
    scene.on_update = [&](float) {
        stack.push<Numbered>(7);
        size_in_update = stack.size();
    };
    tick();
    EXPECT_EQ(size_in_update, 1U);
    EXPECT_EQ(game.find<Numbered>()->number, 7);
}

TEST_F(StackTest, ASceneBeneathStandsStillAndThenGoesOn) {
    const Entity ball = scene.spawn({.sprite = "red.png", .velocity = {60, 0}, .body = Body::dynamic});
    stack.overlay<Numbered>(1);
    tick(30);
    stack.pop();
    tick();
    EXPECT_THAT(ball.position(), is_near({1, 0}));
    tick();
    EXPECT_THAT(ball.position(), is_near({2, 0}));
}

TEST_F(StackTest, AShotBlendsUnderAnOverlay) {
    stack.overlay<Numbered>(1);
    tick();
    scene.camera().add_shot({.id = "pause", .pose = Pose{.position = {900, 900}}});
    tick(240);
    EXPECT_THAT(scene.camera().view().pose.position, is_near({900, 900}, 0.5F));
}

TEST_F(StackTest, RestartEndsOverlaysAndMakesTheSceneAgain) {
    stack.replace<Numbered>(3);
    stack.overlay<OpenScene>();
    tick();
    game.find<Numbered>()->number = 4;
    stack.restart();
    tick();
    EXPECT_EQ(stack.size(), 1U);
    EXPECT_EQ(game.find<Numbered>()->number, 3);
}

TEST_F(StackTest, TheGameEndsWithItsLastScene) {
    stack.push<Numbered>(1);
    tick();
    stack.quit();
    tick();
    EXPECT_FALSE(game.running());
}

TEST_F(StackTest, AFadeChangesOnceInFullDarknessWhileTheGameRunsOn) {
    scene.set_background(red);
    int updates = 0;
    scene.on_update = [&](float) { stack.fade(1, blue).push<Numbered>(++updates); };
    while (stack.size() == 1) {
        tick();
    }
    EXPECT_NEAR(updates, 30, 1);
    EXPECT_EQ((picture()[{9, 9}]), blue);
    tick(32);
    EXPECT_FALSE(stack.fading());
    EXPECT_EQ(stack.size(), 2U);
    EXPECT_EQ(game.find<Numbered>()->number, 1);
}

TEST_F(StackTest, QuittingIsNotLostInAFade) {
    stack.fade().replace<Numbered>(1);
    tick(2);
    stack.quit();
    tick();
    EXPECT_FALSE(game.running());
}

TEST_F(StackTest, AnOverlayShowsTheSceneBeneathAndAPushedSceneHidesIt) {
    scene.set_background(red);
    stack.overlay<Numbered>(1);
    tick();
    EXPECT_EQ((picture()[{9, 9}]), red);
    stack.push<Numbered>(2);
    tick();
    EXPECT_EQ((picture()[{9, 9}]), Color::rgb(0x000000));
}

} // namespace
} // namespace hooke::test
