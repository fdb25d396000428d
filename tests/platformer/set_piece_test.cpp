#include "playground.hpp"

#include "platformer/mechanics/arena.hpp"

namespace coil::test {
namespace {

class TheChase : public Playground {
protected:
    void SetUp() override {
        play(
            Map::flat()
                .path("camera_rail", "polyline", "500,450 1600,450")
                .box("chase", {500, 300}, {32, 200}, properties({{"rail", "object", "3"}, {"speed", "float", "100"}})));
        run_to(540);
    }

    bool grinding() const { return !level().entities("grinder").empty(); }
    float teeth() const { return level().entities("grinder").at(0).position().x; }
};

TEST_F(TheChase, TheWallAdvancesAtItsSpeedAndCatchesAHeroWhoWaits) {
    const float before = teeth();
    hold({}, 30);
    EXPECT_NEAR(teeth() - before, 50, 0.1F);
    hold_until({}, [&] { return hurt(); });
    EXPECT_NEAR(teeth(), feet().x - 6, 2);
}

TEST_F(TheChase, DyingTakesTheWallAwayUntilTheHeroEntersAgain) {
    await_respawn();
    EXPECT_FALSE(grinding());
    run_to(540);
    EXPECT_LT(teeth(), 200);
}

TEST_F(TheChase, AHeroWhoRunsStaysInViewAndEscapesAtTheEndOfTheRail) {
    hold_until({"right"}, [&] {
        EXPECT_LT(std::abs(feet().x - level().camera().view().pose.position.x), 200);
        return !grinding();
    });
    EXPECT_GT(feet().x, 1600);
    EXPECT_FALSE(hurt());
}

class TheArena : public Playground {
protected:
    void SetUp() override {
        play(Map::flat()
                 .box("door", {200, 300}, {16, 200})
                 .box("door", {800, 300}, {16, 200})
                 .box("golem", {600, 436}, {64, 64})
                 .box("arena", {270, 300}, {480, 200},
                      properties({{"entrance", "object", "3"}, {"exit", "object", "4"}})));
    }

    const Golem& golem() const { return level().behaviours<Arena>().front()->golem(); }
    std::size_t shut_doors() const { return level().entities("door").size(); }

    void stomp() {
        const int health = golem().health();
        hero().teleport({golem().entity().position().x, golem().entity().bounds().min.y - 4});
        hold_until({}, [&] { return golem().health() < health; });
    }

    void await_landing() {
        hold_until({}, [&] { return !golem().entity().on_ground(); });
        hold_until({}, [&] { return golem().entity().on_ground(); });
        hold({});
    }
};

TEST_F(TheArena, TheGolemSleepsUntilTheHeroIsLockedIn) {
    hold({}, 200);
    EXPECT_NEAR(golem().entity().position().x, 632, 0.1F);
    EXPECT_EQ(shut_doors(), 1);
    run_to(300);
    EXPECT_EQ(shut_doors(), 2);
}

TEST_F(TheArena, TheGolemLeapsAtTheHeroAndShakesTheView) {
    run_to(300);
    await_landing();
    EXPECT_NEAR(golem().entity().position().x, 632 - 240, 6);
    float tilt = 0;
    for (int tick = 0; tick < 20; ++tick) {
        hold({});
        tilt = std::max(tilt, std::abs(level().camera().view().pose.angle));
    }
    EXPECT_GT(tilt, 0.1F);
}

TEST_F(TheArena, ThreeStompsOpenBothDoors) {
    run_to(300);
    for (int stomps = 0; stomps < 2; ++stomps) {
        stomp();
        await_landing();
        EXPECT_EQ(shut_doors(), 2);
    }
    stomp();
    hold({}, 120);
    EXPECT_EQ(shut_doors(), 0);
    EXPECT_EQ(level().tally().deaths, 0);
}

TEST_F(TheArena, LosingHealsTheGolemAndOpensTheEntrance) {
    run_to(300);
    stomp();
    await_respawn();
    EXPECT_EQ(golem().health(), 3);
    EXPECT_NEAR(golem().entity().position().x, 632, 0.1F);
    EXPECT_EQ(shut_doors(), 1);
}

class AFarRoom : public Playground {
protected:
    // The room has a floor and a start of its own, objects 1 and 2. The hero begins in another, which lies far off.
    void visit(const Map& room) {
        folder.write("first.tmx", Map::flat().text());
        folder.write("far.tmx", room.text());
        folder.write("both.world", R"({"maps": [{"fileName": "first.tmx", "x": -6000, "y": 0},
                                                {"fileName": "far.tmx", "x": 1000, "y": 0}]})");
        launch({.flags = {{"level", {"both.world"}}}});
        hold({}, 2);
        ASSERT_FALSE(level().is_awake(level().world_map().room("far")));
        hero().teleport({1100, 500});
    }
};

TEST_F(AFarRoom, ItsLeverOpensItsDoor) {
    visit(Map::flat()
              .box("door", {400, 300}, {16, 200})
              .box("lever", {200, 484}, {16, 16}, properties({{"door", "object", "3"}})));
    EXPECT_EQ(level().entities("door").size(), 1);
    run_to(1500);
}

TEST_F(AFarRoom, ItsChaseFollowsItsRail) {
    visit(Map::flat()
              .path("camera_rail", "polyline", "500,450 1600,450")
              .box("chase", {500, 300}, {32, 200}, properties({{"rail", "object", "3"}})));
    run_to(1540);
    hold_until({}, [&] { return hurt(); });
    EXPECT_NEAR(level().entities("grinder").at(0).position().x, feet().x - 6, 3);
}

TEST_F(AFarRoom, ItsArenaLocksTheHeroInWithItsGolem) {
    visit(
        Map::flat()
            .box("door", {200, 300}, {16, 200})
            .box("door", {800, 300}, {16, 200})
            .box("golem", {600, 436}, {64, 64})
            .box("arena", {270, 300}, {480, 200}, properties({{"entrance", "object", "3"}, {"exit", "object", "4"}})));
    run_to(1300);
    EXPECT_EQ(level().entities("door").size(), 2);
    hold_until({}, [&] { return level().behaviours<Arena>().front()->golem().entity().position().x < 1500; });
}

} // namespace
} // namespace coil::test
