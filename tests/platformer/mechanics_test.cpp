#include "playground.hpp"

namespace coil::test {
namespace {

using hooke::test::error_of;
using hooke::test::is_near;
using testing::HasSubstr;

class Mechanics : public Playground {
protected:
    hooke::Entity critter() const { return level().entities("critter").at(0); }

    /// The least and the greatest place of `entity` over ten seconds.
    hooke::Rect range_of(const hooke::Entity& entity) {
        hooke::Rect range{entity.position(), entity.position()};
        for (int tick = 0; tick < 600; ++tick) {
            hold({});
            range = range.joined({entity.position(), entity.position()});
        }
        return range;
    }
};

TEST_F(Mechanics, CoinsAndGemsAreCountedOnce) {
    play(Map::flat().point("coin", {150, 490}).point("gem", {180, 490}).point("coin", {900, 490}));
    run_to(220);
    hold({"left"}, 60);
    EXPECT_EQ(level().tally().coins.found, 1);
    EXPECT_EQ(level().tally().coins.total, 2);
    EXPECT_EQ(level().tally().gems.found, 1);
}

TEST_F(Mechanics, SpikesSendTheHeroBackToTheStart) {
    play(Map::flat().box("spikes", {200, 493}, {14, 7}));
    hold_until({"right"}, [&] { return hurt(); });
    await_respawn();
    EXPECT_THAT(feet(), is_near({100, 500}, 0.1F));
    EXPECT_FALSE(hurt());
}

TEST_F(Mechanics, AFallOutOfTheMapSendsTheHeroBackToTheLastCheckpointWithItsCoins) {
    play(Map::flat(400).box("checkpoint", {184, 452}, {32, 48}).point("coin", {300, 490}));
    run_to(420);
    await_respawn();
    EXPECT_THAT(feet(), is_near({200, 500}, 0.1F));
    EXPECT_EQ(level().tally().coins.found, 1);
}

TEST_F(Mechanics, ASpringThrowsTheHeroSevenTilesWithoutJumpHeld) {
    play(Map::flat().box("spring", {130, 484}, {16, 16}));
    run_to(126);
    EXPECT_NEAR(rise({}, 40), 120, 2);
}

TEST_F(Mechanics, ALiftCarriesTheHeroThereAndBack) {
    play(Map::flat().path("lift", "polyline", "100,408 300,308", properties({{"speed", "float", "80"}})),
         {{"start", {"100,400"}}});
    const hooke::Rect range = range_of(hero());
    EXPECT_THAT(range.min, is_near({100, 300}, 0.5F));
    EXPECT_THAT(range.max, is_near({300, 400}, 0.5F));
}

TEST_F(Mechanics, ALiftThatTrapsTheHeroUnderACeilingHurts) {
    play(Map::flat().path("lift", "polyline", "100,408 100,208").box("solid", {0, 300}, {200, 16}),
         {{"start", {"100,400"}}});
    hold_until({}, [&] { return hurt(); });
    EXPECT_GT(hero().bounds().min.y, 315.5F);
}

TEST_F(Mechanics, AJumpStraightUpComesDownOnTheLift) {
    play(Map::flat().path("lift", "polyline", "100,408 500,408"), {{"start", {"100,400"}}});
    hold({}, 180);
    hold({"jump"}, 60);
    EXPECT_THAT(feet(), is_near(level().entities("lift").at(0).position() - Vec2{0, 8}, 3));
}

TEST_F(Mechanics, ACrawlerTurnsAtAWallAndAtALedge) {
    play(Map::flat(400).box("solid", {284, 484}, {16, 16}).box("crawler", {340, 468}, {32, 32}));
    const hooke::Rect range = range_of(critter());
    EXPECT_NEAR(range.min.x, 308, 1.5F);
    EXPECT_NEAR(range.max.x, 392, 1.5F);
}

TEST_F(Mechanics, ACrawlerWalksDownASlopeButNotDownAStep) {
    play(Map::flat()
             .path("solid", "polygon", "300,500 300,484 340,484 372,452 420,452 420,500")
             .box("crawler", {390, 420}, {32, 32}));
    EXPECT_NEAR(range_of(critter()).min.x, 308, 1.5F);
}

TEST_F(Mechanics, ABatFliesItsRangeToEachSide) {
    play(Map::flat().box("bat", {284, 284}, {32, 32},
                         properties({{"range", "float", "40"}, {"vertical", "bool", "true"}})));
    const hooke::Rect range = range_of(critter());
    EXPECT_THAT(range.min, is_near({300, 260}, 0.1F));
    EXPECT_THAT(range.max, is_near({300, 340}, 0.1F));
}

TEST_F(Mechanics, WalkingIntoAnEnemyHurts) {
    play(Map::flat().point("crawler", {200, 500}));
    hold_until({"right"}, [&] { return hurt(); });
    EXPECT_TRUE(critter().alive());
}

TEST_F(Mechanics, LandingOnAnEnemySquashesItAndBounces) {
    for (const char* kind : {"crawler", "bat"}) {
        play(Map::flat().box(kind, {300, 468}, {32, 32}));
        hero().teleport(critter().position() - Vec2{0, 20});
        hold_until({}, [&] { return level().entities("critter").empty(); });
        EXPECT_NEAR(rise({"jump"}, 20), 52, 2);
        EXPECT_FALSE(hurt());
    }
}

TEST_F(Mechanics, AnEnemyDoesNotHurtAHeroWhoHasJustComeBack) {
    play(Map::flat().box("crawler", {400, 468}, {32, 32}).box("spikes", {200, 493}, {14, 7}));
    hold_until({"right"}, [&] { return hurt(); });
    await_respawn();
    critter().teleport({105, 484});
    hold({}, 60);
    EXPECT_FALSE(hurt());
}

TEST_F(Mechanics, ALeverOpensItsDoorAndLiftsItsVeil) {
    play(Map::flat()
             .box("camera_wall", {900, 0}, {16, 1000})
             .box("door", {200, 452}, {16, 48}, properties({{"veil", "object", "3"}}))
             .box("lever", {40, 484}, {16, 16}, properties({{"door", "object", "4"}})));
    hold({"right"}, 60);
    EXPECT_NEAR(feet().x, 194, 0.2F);
    EXPECT_FALSE(level().walls().is_open({908, 500}));
    hold({"left"}, 60);
    run_to(300);
    EXPECT_TRUE(level().walls().is_open({908, 500}));
}

TEST_F(Mechanics, ALeverWithoutADoorIsRefusedWithItsLine) {
    EXPECT_THAT(error_of([&] {
                    play(Map::flat().point("lever", {40, 490}));
                }),
                HasSubstr(R"(map.tmx:1: this lever needs an object property "door")"));
}

TEST_F(Mechanics, ASignShowsItsTextNearBy) {
    play(Map::flat().box("sign", {200, 450}, {50, 50}, properties({{"text", "string", "Mind the gap"}})));
    EXPECT_EQ(level().signs().text(), "");
    run_to(220);
    EXPECT_EQ(level().signs().text(), "Mind the gap");
    run_to(700);
    EXPECT_EQ(level().signs().text(), "");
}

TEST_F(Mechanics, ASignNamesTheKeysThatWorkAnActionNow) {
    play(Map::flat().box("sign", {50, 450}, {99, 50}, properties({{"text", "string", "{jump}, {map}, {jump} {no}"}})));
    EXPECT_EQ(level().signs().text(), "Space (pad: A), M (pad: Back), Space (pad: A) {no}");
    game->context().config.set_options({{"keys.jump", "Q"}, {"pad.jump", "y"}});
    hold({});
    EXPECT_EQ(level().signs().text(), "Q (pad: Y), M (pad: Back), Q (pad: Y) {no}");
}

TEST_F(Mechanics, TheGoalStopsTheClockAndTheControls) {
    play(Map::flat().box("goal", {260, 452}, {32, 48}));
    const int ticks = hold_until({"right"}, [&] { return level().finished(); });
    hold({"right", "jump"}, 60);
    EXPECT_NEAR(level().tally().seconds, static_cast<float>(ticks + 2) / 60, 0.001F);
    EXPECT_THAT(feet(), is_near({272, 500}, 4));
}

} // namespace
} // namespace coil::test
