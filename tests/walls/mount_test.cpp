#include "support/allocations.hpp"
#include "walls/stand.hpp"

#include <limits>

namespace hooke::test {
namespace {

using testing::HasSubstr;

TEST(Mount, TrailsATargetAsItsSpringSays) {
    Stand stand;
    stand.start_at({});
    stand.walk_to({1200, 0}, 400);
    EXPECT_THAT(stand.center(), is_near({1200 - 80, 0}, 0.05F));
}

TEST(Mount, EachAxisOfTheScreenHasItsOwnSpring) {
    Stand stand;
    stand.settings.vertical_stiffness = 25;
    stand.aim.pose.angle = 90;
    stand.start_at({});
    stand.walk_to({1200, 1200}, glm::length(Vec2{300, 300}));
    EXPECT_THAT(stand.center(), is_near({1200 - 120, 1200 - 60}, 0.5F));
}

TEST(Mount, ZoomsEvenlyInAndOut) {
    const auto zoom_towards = [](float goal) {
        Stand stand;
        stand.start_at({});
        stand.aim.pose.zoom = goal;
        stand.wait(0.3F);
        return stand.pose().zoom;
    };
    EXPECT_THAT(zoom_towards(4), testing::AllOf(testing::Gt(1.5F), testing::Lt(3)));
    EXPECT_NEAR(zoom_towards(4) * zoom_towards(0.25F), 1, 0.001);
}

TEST(Mount, TurnsByTheShorterArcBetweenTicksToo) {
    Stand stand;
    stand.aim.pose.angle = 350;
    stand.start_at({});
    stand.aim.pose.angle = 10;
    for (int frame = 0; frame < 200; ++frame) {
        stand.tick({});
        ASSERT_LE(std::abs(shorter_arc(0, stand.mount.view(0.5F).pose.angle)), 10.001F);
    }
    EXPECT_NEAR(stand.pose().angle, 10, 0.001);
}

TEST(Mount, TheHardZoneHoldsTheTargetHoweverSoftTheSpring) {
    Stand stand;
    stand.settings.spring = {.stiffness = 0.5F};
    stand.settings.hard_zone = {.width = 0.5F, .height = 0.25F};
    stand.start_at({});
    stand.walk_to({3000, -3000}, 900);
    EXPECT_THAT(stand.center(), is_near({3000 - 320, -3000 + 90}));
}

TEST(Mount, ACutLeavesNoSpeedOrInterpolationBehind) {
    Stand stand;
    stand.start_at({});
    stand.walk_to({500, 0}, 400);
    stand.start_at({10'500, 0});
    EXPECT_EQ(stand.mount.view(0).pose.position, (Vec2{10'500, 0}));
    stand.wait(0.2F);
    EXPECT_EQ(stand.top_corner_speed(), 0);
}

TEST(Mount, TicksOfNoTimeChangeNothing) {
    Stand stand;
    stand.start_at({});
    stand.walk_to({500, 0}, 400);
    const Pose before = stand.pose();
    for (int tick = 0; tick < 300; ++tick) {
        stand.tick(stand.target(), 0);
    }
    EXPECT_EQ(stand.pose(), before);
}

TEST(Mount, ATwoSecondTickArrivesWithoutOvershoot) {
    Stand stand{{box_from({-3000, -3000}, {3000, 3000})}};
    stand.start_at({});
    stand.tick({2900, 0}, 2);
    stand.tick({2900, 0}, 2);
    EXPECT_THAT(stand.center(), is_near({3000 - 640, 0}));
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Mount, RefusesNonsenseAndChangesNothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Stand stand;
    stand.start_at({5, 5});
    Mount& mount = stand.mount;
    EXPECT_THAT(error_of([&] { mount.tick({.anchor = Vec2{nan, 0}}, {}, frame_time); }), HasSubstr("finite"));
    EXPECT_THAT(error_of([&] { mount.cut({.pose = {.zoom = 0}}, {}); }), HasSubstr("zoom"));
    EXPECT_THAT(error_of([&] { mount.tick({}, {}, -1); }), HasSubstr("cannot step"));
    EXPECT_THROW(mount.add_trauma(nan), Error);
    EXPECT_THROW(mount.kick({nan, 0}), Error);
    stand.wait(0.1F);
    EXPECT_EQ(stand.center(), (Vec2{5, 5}));
}

TEST(Mount, ATickAllocatesNothing) {
    Stand stand{{Outline::ellipse({{0, 0}, {3000, 600}})}};
    const WallId door = stand.walls->add(box_from({1500, 0}, {1520, 100}));
    std::vector<Vec2> mask;
    mask.reserve(4096);
    stand.start_at({200, 300});
    const std::size_t count = allocations_in([&] {
        for (int frame = 0; frame < 300; ++frame) {
            stand.aim.anchor = stand.aim.pose.position += Vec2{10, 0};
            stand.aim.pose.angle += 0.3F;
            stand.walls->place(door, {0, frame % 50});
            stand.mount.add_trauma(0.02F);
            stand.mount.tick(stand.aim, stand.settings, frame_time);
            mask.clear();
            stand.mount.mask(0.5F, mask);
        }
    });
    EXPECT_EQ(count, 0);
}

} // namespace
} // namespace hooke::test
