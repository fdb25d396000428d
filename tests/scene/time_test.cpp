#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <string>

namespace hooke::test {
namespace {

struct TimeTest : testing::Test, TestGame {
    Entity ball = scene.spawn({.sprite = "red.png", .velocity = {60, 0}, .body = Body::dynamic});
};

TEST_F(TimeTest, TheScaleSlowsPlayAndNotTheHud) {
    float updated = 0;
    std::string log;
    scene.on_update = [&](float dt) { updated += dt; };
    scene.timers().after(0.5F, [&] { log += "play"; });
    scene.unscaled_timers().after(0.5F, [&] { log += "hud"; });
    scene.set_time_scale(0.25F);
    tick(60);
    EXPECT_NEAR(ball.position().x, 15, 0.01F);
    EXPECT_NEAR(updated, 0.25F, 1e-4F);
    EXPECT_NEAR(scene.time(), 0.25, 1e-4);
    EXPECT_NEAR(scene.unscaled_time(), 1, 1e-4);
    EXPECT_EQ(log, "hud");
}

TEST_F(TimeTest, AScrollKeepsPaceWithPlay) {
    Rail& rail = scene.camera().add_rail({.path = {.points = {{0, 0}, {1000, 0}}, .closed = false}, .speed = 100});
    scene.camera().follow(ball);
    tick(120);
    const float before = rail.position().x;
    scene.set_time_scale(0.5F);
    tick(60);
    EXPECT_NEAR(rail.position().x - before, 50, 0.5F);
}

TEST_F(TimeTest, AFreezeStopsAllOfPlayForItsTime) {
    int updates = 0;
    scene.on_update = [&](float) {
        if (++updates == 2) {
            scene.freeze(0.1F);
            scene.freeze(0.05F);
        }
    };
    tick(2 + 6);
    EXPECT_TRUE(scene.frozen());
    EXPECT_EQ(updates, 2);
    EXPECT_NEAR(ball.position().x, 2, 0.01F);
    EXPECT_NEAR(scene.unscaled_time() - scene.time(), 0.1, 1e-4);
    tick();
    EXPECT_FALSE(scene.frozen());
    EXPECT_NEAR(ball.position().x, 3, 0.01F);
}

TEST_F(TimeTest, TheShakeRunsOnInAFreeze) {
    tick();
    scene.freeze(1);
    scene.camera().shake(1);
    tick(3);
    const Vec2 before = scene.camera().view().pose.position;
    tick(3);
    EXPECT_GT(glm::distance(scene.camera().view().pose.position, before), 0.5F);
}

TEST_F(TimeTest, WhatIsPressedInAFreezeIsPressedOnceAfterIt) {
    std::string log;
    scene.on_update = [&](float) {
        for (const char* action : {"confirm", "left"}) {
            log += scene.input().pressed(action) ? fmt::format("+{}", action) : "";
            log += scene.input().released(action) ? fmt::format("-{}", action) : "";
        }
        log += '.';
    };
    scene.freeze(0.1F);
    game.tick(game.compose().hold("confirm"));
    tick(2);
    for (int count = 0; count < 5; ++count) {
        game.tick(game.compose().hold("left"));
    }
    EXPECT_EQ(log, "+confirm-confirm+left..");
}

TEST_F(TimeTest, APausedSceneRunsOnlyItsUpdateAndItsUnscaledTimers) {
    int calls = 0;
    scene.spawn<Behaviour>().timers().every(0.01F, [&] { ++calls; });
    scene.set_paused(true);
    scene.unscaled_timers().after(0.5F, [&] { scene.set_paused(false); });
    tick(30);
    EXPECT_EQ(calls, 0);
    tick();
    EXPECT_EQ(calls, 1);
}

TEST_F(TimeTest, TimesThatMakeNoSenseAreRefused) {
    EXPECT_THAT(error_of([&] { scene.set_time_scale(0); }), testing::HasSubstr("freeze()"));
    EXPECT_THROW(scene.set_time_scale(9), Error);
    EXPECT_THROW(scene.freeze(-1), Error);
}

TEST_F(TimeTest, ASequenceMovesAnEntityForAsLongAsItLives) {
    const Entity lift = scene.spawn({.sprite = "green.png", .position = {0, 100}, .body = Body::kinematic});
    bool ended = false;
    scene.timers().run(Sequence{}.move(lift, {60, 100}, 0.5F).move(lift, {60, 0}, 1).then([&] { ended = true; }));
    tick(60);
    EXPECT_THAT(lift.position(), is_near({60, 50}));
    lift.destroy();
    tick(30);
    EXPECT_TRUE(ended);
}

} // namespace
} // namespace hooke::test
