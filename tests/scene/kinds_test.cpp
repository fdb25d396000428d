#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct MisspeltKind : testing::Test, TestGame {
    MisspeltKind() {
        load(R"(<objectgroup><object id="1" type="coin" x="300" width="8" height="8"/>
            <object id="2" type="wall"/><object id="3" type="enemy1"/><object id="4" type="door_a"/>
            <object id="5" type="checkpoint"/></objectgroup>)");
    }

    std::string warnings() {
        testing::internal::CaptureStderr();
        tick(3);
        return testing::internal::GetCapturedStderr();
    }
};

TEST_F(MisspeltKind, IsReportedOnceWithTheClassThatWasMeant) {
    scene.spawn_each("coins");
    EXPECT_EQ(warnings(), "spawn_each: nothing is of the kind \"coins\"; did you mean \"coin\"?\n");
    scene.spawn_each("coins");
    EXPECT_EQ(warnings(), "");
}

TEST_F(MisspeltKind, IsReportedForEveryCallThatTakesOne) {
    scene.spawn_each("coin");
    scene.on_enter("Coin", "solid", [] {});
    scene.on_leave("coin", "chekpiont", [] {});
    scene.on_crush("cion", [] {});
    scene.entities("one-way");
    const std::string said = warnings();
    for (const char* start : {"on_enter: ", "on_leave: ", "on_crush: ", "entities: "}) {
        EXPECT_THAT(said, testing::HasSubstr(start));
    }
}

TEST_F(MisspeltKind, IsReportedWhenWhatWasMeantIsFirstSpawned) {
    scene.on_enter("bulet", "solid", [] {});
    EXPECT_EQ(warnings(), "");
    scene.spawn({.kind = "bullet"});
    EXPECT_THAT(warnings(), testing::HasSubstr(R"(did you mean "bullet"?)"));
}

using UntouchableKind = MisspeltKind;

TEST_F(UntouchableKind, IsReportedOnceForAPoint) {
    scene.on_enter("coin", "checkpoint", [] {});
    scene.on_leave("coin", "checkpoint", [] {});
    EXPECT_THAT(warnings(),
                testing::EndsWith(R"(map.tmx:6: object 5 has no area, so no touch rule for "checkpoint" hears of it; )"
                                  "give it a width and a height, or spawn it with a .body and a .shape\n"));
    EXPECT_EQ(warnings(), "");
}

TEST_F(UntouchableKind, IsReportedForAnObjectThatWasSpawnedWithoutABody) {
    scene.spawn_each("coin", {.sprite = "red.png"});
    scene.on_enter("hero", "coin", [] {});
    EXPECT_THAT(warnings(), testing::HasSubstr("object 1 was spawned without a body"));
}

TEST_F(UntouchableKind, IsNotAPointThatWasGivenABodyOrOnlyMarksAPlace) {
    scene.spawn_each("checkpoint", {.sprite = "red.png", .body = Body::fixed});
    scene.spawn({.kind = "enemy1", .sprite = "red.png", .body = Body::dynamic});
    scene.on_enter("enemy1", "checkpoint", [] {});
    EXPECT_EQ(warnings(), "");
}

TEST(PaintedKind, IsReportedIfSpawnEachFindsNoObjectOfIt) {
    for (const int tile : {1, 2}) {
        TestGame test;
        test.load(row_of_tiles(R"(name="Pools")", 10, tile));
        testing::internal::CaptureStderr();
        test.scene.spawn_each("lava");
        EXPECT_EQ(testing::internal::GetCapturedStderr().find(R"("Pools" has such tiles)") != std::string::npos,
                  tile == 2);
    }
}

TEST_F(MisspeltKind, IsNotAKindThatThisLevelMerelyLacks) {
    scene.spawn({.kind = "bullet"});
    for (const char* kind : {"ghost", "ball", "enemy2", "door_b", "pellet", "lava", "one_way"}) {
        scene.on_enter("coin", kind, [] {});
        scene.spawn_each(kind);
    }
    EXPECT_EQ(warnings(), "");
}

} // namespace
} // namespace hooke::test
