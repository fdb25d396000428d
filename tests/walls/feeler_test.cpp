#include "walls/stand.hpp"

#include <array>

namespace hooke::test {
namespace {

constexpr std::array every_side{Side::left, Side::right, Side::top, Side::bottom};
constexpr std::array outward_ways{Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}};

class Contact : public testing::TestWithParam<std::size_t> {};

TEST_P(Contact, IsSetByARayAtTheWallAndClearedOnLeaving) {
    const Vec2 out = outward_ways.at(GetParam());
    Stand stand{{box_from({-2000, -2000}, {2000, 2000})}};
    stand.start_at({});
    const MountReport& report = stand.mount.report();
    EXPECT_THAT(report.contacts, testing::Each(false));

    stand.walk_to(out * 1900.0F, 600);
    stand.wait(1);
    for (const Side side : every_side) {
        EXPECT_EQ(report.touches(side), side == every_side.at(GetParam()));
    }
    EXPECT_TRUE(report.sides.at(GetParam()).hit);
    EXPECT_THAT(report.sides.at(GetParam()).ray.to, is_near(out * 2000.0F));

    stand.walk_to(out * 1000.0F, 600);
    EXPECT_THAT(report.contacts, testing::Each(false));
    EXPECT_FALSE(report.sides.at(GetParam()).hit);
}

INSTANTIATE_TEST_SUITE_P(EachSide, Contact, testing::Range<std::size_t>(0, 4));

TEST(Feelers, SidesAreThoseOfTheScreenAndRespectTheMargin) {
    Stand stand{{box_from({-2000, -2000}, {2000, 2000})}};
    stand.settings.walls.margin = 12;
    stand.aim.pose.angle = 100;
    stand.start_at({0, 1800});
    EXPECT_THAT(stand.mount.report().contacts, testing::ElementsAre(false, true, false, false));
}

TEST(Feelers, ALedgeUnderOneEndOfASideIsAContact) {
    Stand stand{{}, {box_from({500, 100}, {3000, 3000})}};
    stand.start_at({1000, 0});
    stand.walk_to({480, 0}, 100);
    EXPECT_TRUE(stand.mount.report().touches(Side::bottom) || stand.mount.report().touches(Side::right));
}

TEST(Feelers, TheLookAheadIsShortenedToTheRoomThatIsLeft) {
    Stand stand{{box_from({-2000, -2000}, {2000, 2000})}};
    stand.aim.look_ahead = {200, 0};
    stand.start_at({});
    const MountReport& report = stand.mount.report();
    EXPECT_FALSE(report.ahead.hit);
    EXPECT_THAT(stand.center(), is_near({200, 0}));

    stand.start_at({2000 - 640 - 50, 0});
    EXPECT_THAT(report.ahead.ray.to, is_near({2000, 0}));
    EXPECT_THAT(report.look_ahead, is_near({50, 0}));

    stand.start_at({1900, 0});
    EXPECT_THAT(report.look_ahead, is_near({}));
}

TEST(Feelers, AWallTakesOnlyThePartOfTheLookAheadThatPointsAtIt) {
    Stand stand{{box_from({-2000, -2000}, {2000, 2000})}};
    stand.aim.look_ahead = {100, 100};
    stand.start_at({0, 1900});
    EXPECT_THAT(stand.mount.report().look_ahead, is_near({100, 0}));
}

} // namespace
} // namespace hooke::test
