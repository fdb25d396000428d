#include "playground.hpp"
#include "support/allocations.hpp"

namespace coil::test {
namespace {

using hooke::test::is_near;
using Moves = Playground;

TEST_F(Moves, ARunReachesFullSpeedAndStopsInATenthOfASecond) {
    play(Map::flat());
    hold({"right"}, 6);
    EXPECT_NEAR(hero().velocity().x, 170, 0.01F);
    hold({}, 6);
    EXPECT_NEAR(hero().velocity().x, 0, 0.01F);
}

TEST_F(Moves, AHalfTiltedStickWalks) {
    play(Map::flat());
    for (int tick = 0; tick < 10; ++tick) {
        game->tick(game->compose().tilt("move", {0.36F, 0}));
    }
    EXPECT_NEAR(hero().velocity().x, 81.6F, 1);
}

TEST_F(Moves, AHeldJumpRisesByItsSetting) {
    play(Map::flat());
    EXPECT_NEAR(rise({"jump"}, 60), 58, 1);
    game->context().config.set("hero.jump_height", 100.0F);
    hold({});
    EXPECT_NEAR(rise({"jump"}, 60), 100, 1);
}

TEST_F(Moves, ATapMakesAHop) {
    play(Map::flat());
    const float first_tick = rise({"jump"}, 1);
    EXPECT_NEAR(first_tick + rise({}, 40), 21, 3);
}

TEST_F(Moves, AJumpClearsThreeTilesUp) {
    play(Map::flat().box("solid", {120, 452}, {200, 48}));
    hold({"right"}, 20);
    hold({"right", "jump"}, 40);
    EXPECT_NEAR(feet().y, 452, 0.1F);
}

TEST_F(Moves, AJumpClearsFiveTilesAcross) {
    play(Map::flat(200).box("solid", {280, 500}, {200, 50}));
    run_to(190);
    hold({"right", "jump"}, 50);
    EXPECT_NEAR(feet().y, 500, 0.1F);
}

TEST_F(Moves, HoldingJumpDoesNotJumpAgain) {
    play(Map::flat());
    hold({"jump"}, 50);
    EXPECT_LT(rise({"jump"}, 30), 0.1F);
}

TEST_F(Moves, ThereIsNoJumpInMidAir) {
    play(Map::flat());
    hold({"jump"}, 2);
    hold({});
    const float before = hero().velocity().y;
    hold({"jump"});
    EXPECT_GT(hero().velocity().y, before);
}

TEST_F(Moves, GravityIsLighterAtTheTopOfAHeldJump) {
    play(Map::flat());
    hold({"jump"});
    hold_until({"jump"}, [&] { return hero().velocity().y > -40; });
    const float before = hero().velocity().y;
    hold({"jump"});
    EXPECT_NEAR(hero().velocity().y - before, 1250 * 0.5F / 60, 0.01F);
}

TEST_F(Moves, AFallIsCapped) {
    play(Map::flat(), {{"start", {"100,50"}}});
    hold({}, 50);
    EXPECT_FLOAT_EQ(hero().velocity().y, 420);
}

TEST_F(Moves, AJumpWorksForATenthOfASecondAfterALedge) {
    for (const int late : {5, 7}) {
        play(Map::flat(200));
        hold_until({"right"}, [&] { return !hero().on_ground(); });
        hold({"right"}, late);
        hold({"jump"});
        EXPECT_EQ(hero().velocity().y < 0, late == 5);
    }
}

TEST_F(Moves, AJumpPressedJustBeforeLandingWaitsForTheGround) {
    for (const float height : {30.0F, 80.0F}) {
        play(Map::flat(), {{"start", {"100,200"}}});
        hold_until({}, [&] { return feet().y > 500 - height; });
        hold({"jump"}, 16);
        EXPECT_EQ(hero().velocity().y < -1, height == 30);
    }
}

TEST_F(Moves, AJumpThatClipsACornerIsNudgedRoundIt) {
    play(Map::flat().box("solid", {102, 440}, {50, 16}));
    EXPECT_NEAR(rise({"jump"}, 20), 58, 1);
    EXPECT_NEAR(feet().x, 96, 1.1F);
}

TEST_F(Moves, AJumpWellUnderACeilingStopsThere) {
    play(Map::flat().box("solid", {98, 440}, {50, 16}));
    EXPECT_NEAR(rise({"jump"}, 20), 22, 0.5F);
    EXPECT_NEAR(feet().x, 100, 0.01F);
}

TEST_F(Moves, PushingAWallDoesNotSlowAFall) {
    play(Map::flat().box("solid", {106, 0}, {50, 500}), {{"start", {"100,50"}}});
    hold({"right"}, 50);
    EXPECT_NEAR(hero().velocity().y, 420, 0.1F);
}

TEST_F(Moves, TheHeroRunsOverAHillWithoutHopping) {
    play(Map::flat().path("solid", "polygon", "150,500 214,436 342,500"));
    hold_until({"right"}, [&] {
        EXPECT_TRUE(hero().on_ground()) << feet().x;
        return feet().x > 400;
    });
}

TEST_F(Moves, TheHeroDoesNotSlideDownASlope) {
    play(Map::flat().path("solid", "polygon", "150,500 250,400 250,500"));
    run_to(190);
    hold({}, 10);
    const Vec2 stand = feet();
    hold({}, 60);
    EXPECT_THAT(feet(), is_near(stand));
}

TEST_F(Moves, AJumpUpASlopeLeavesIt) {
    play(Map::flat().path("solid", "polygon", "150,500 350,300 350,500"));
    run_to(190);
    EXPECT_GT(rise({"right", "jump"}, 18), 55);
}

TEST_F(Moves, TheHeroJumpsUpThroughALedgeAndDropsBack) {
    play(Map::flat().box("one_way", {50, 460}, {100, 8}));
    hold({"jump"}, 50);
    EXPECT_NEAR(feet().y, 460, 0.1F);
    hold({"down"}, 10);
    EXPECT_NEAR(feet().y, 460, 0.1F);
    hold({"down", "jump"}, 30);
    EXPECT_NEAR(feet().y, 500, 0.1F);
}

TEST_F(Moves, DownAndJumpOnSolidGroundJumps) {
    play(Map::flat());
    EXPECT_GT(rise({"down", "jump"}, 20), 55);
}

TEST_F(Moves, HoldingUpOrDownPeeks) {
    play(Map::flat());
    const auto height = [&] { return level().camera().view().pose.position.y; };
    const float level_gaze = height();
    hold({"up"}, 120);
    EXPECT_NEAR(height(), level_gaze - 100, 2);
    hold({"down"}, 150);
    EXPECT_NEAR(height(), level_gaze + 100, 2);
}

TEST_F(Moves, AJumpStretchesTheHeroAndALandingSquashesIt) {
    play(Map::flat());
    hold({"jump"});
    EXPECT_GT(hero().style().scale.y, 1.2F);
    hold_until({"jump"}, [&] { return hero().on_ground(); });
    hold({});
    EXPECT_LT(hero().style().scale.y, 0.85F);
    hold({}, 30);
    EXPECT_EQ(hero().style().scale, Vec2(1, 1));
}

TEST_F(Moves, ASteadyTickAllocatesNothing) {
    play(Map::flat().box("crawler", {1500, 468}, {32, 32}).path("lift", "polyline", "0,0 90,0"));
    const auto leap = [&] {
        hold({"right"}, 40);
        hold({"right", "jump"}, 40);
    };
    leap();
    leap();
    EXPECT_EQ(hooke::test::allocations_in(leap), 0);
}

} // namespace
} // namespace coil::test
