#include "playground.hpp"

namespace coil::test {
namespace {

using hooke::test::is_near;
using testing::AllOf;
using testing::HasSubstr;

class AnyMap : public Playground {
protected:
    /// A map that was not made for Coil.
    static Map plain() { return Map{}.box("", {0, 400}, {800, 50}).point("Player spawn", {200, 300}); }

    std::string refusal(const Map& map, const hooke::GivenFlags& flags = {}) {
        return hooke::test::error_of([&] { play(map, flags); });
    }
};

TEST_F(AnyMap, AllThatItLacksIsSaidAtOnceWithItsLayersAndPoints) {
    EXPECT_THAT(refusal(plain()), AllOf(HasSubstr("--solid LAYER"), HasSubstr("--start NAME"), HasSubstr("Things"),
                                        HasSubstr("Player spawn")));
}

TEST_F(AnyMap, ASpotOnItsGroundIsOfferedAsAStart) {
    EXPECT_THAT(refusal(plain(), {{"solid", {"Things"}}, {"scale", {"0.5"}}}), HasSubstr("--start 40,400"));
}

TEST_F(AnyMap, FlagsMakeUpForWhatItLacks) {
    play(plain(), {{"solid", {"Things"}}, {"start", {"Player spawn"}}});
    hold({}, 60);
    EXPECT_THAT(feet(), is_near({200, 400}, 0.1F));
}

TEST_F(AnyMap, AStartInPixelsIsScaledWithTheMap) {
    play(plain(), {{"solid", {"Things"}}, {"start", {"600, 300"}}, {"scale", {"0.5"}}});
    hold({}, 60);
    EXPECT_THAT(feet(), is_near({300, 200}, 0.1F));
}

TEST_F(AnyMap, AStartOverNothingIsRefused) {
    EXPECT_THAT(refusal(Map::flat(), {{"start", {"100,700"}}}), HasSubstr("no ground below"));
}

TEST_F(AnyMap, AStartJustInTheGroundIsLiftedOut) {
    play(Map::flat(), {{"start", {"100,506"}}});
    hold({}, 30);
    EXPECT_NEAR(feet().y, 500, 0.2F);
}

TEST_F(AnyMap, TilesTooHighToJumpGetAScale) {
    EXPECT_THAT(refusal(plain(), {{"scale", {"8"}}}), HasSubstr("--scale 1.5"));
}

TEST_F(AnyMap, AScaleThatIsNoNumberIsRefused) {
    EXPECT_THAT(refusal(Map::flat(), {{"scale", {"0,5"}}}), HasSubstr(R"(--scale is "0,5")"));
}

TEST_F(AnyMap, TheOtherFlagsNeedALevel) {
    EXPECT_THAT(hooke::test::error_of([&] { launch({.flags = {{"solid", {"Ground"}}}}); }), HasSubstr("--level FILE"));
}

TEST_F(AnyMap, ALevelMayBeNamedWithinTheAssets) {
    folder.write("levels/own.tmx", Map::flat().text());
    launch({.flags = {{"level", {"levels/own.tmx"}}}});
    EXPECT_EQ(feet(), Vec2(100, 500));
}

TEST_F(AnyMap, DoorsThatNothingCouldOpenStandOpen) {
    play(Map::flat().box("door", {200, 452}, {16, 48}));
    run_to(300);
}

TEST_F(AnyMap, AWorldIsPlayedFromRoomToRoom) {
    const Map lower =
        Map{}.box("solid", {0, 500}, {2000, 50}).box("coin", {600, 484}, {16, 16}).box("goal", {800, 484}, {16, 16});
    folder.write("upper.tmx", Map::flat(200).text());
    folder.write("lower.tmx", lower.text());
    folder.write(
        "both.world",
        R"({"maps": [{"fileName": "lower.tmx", "x": 0, "y": 1008}, {"fileName": "upper.tmx", "x": 0, "y": 0}]})");
    launch({.flags = {{"level", {"both.world"}}}});
    EXPECT_EQ(level().tally().coins.total, 1);
    run_to(250);
    hold_until({}, [&] { return feet().y > 1500; });
    hold_until({"right"}, [&] { return level().finished(); });
    EXPECT_EQ(level().tally().coins.found, 1);
    EXPECT_EQ(level().tally().deaths, 0);
}

} // namespace
} // namespace coil::test
