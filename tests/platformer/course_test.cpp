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

} // namespace
} // namespace coil::test
