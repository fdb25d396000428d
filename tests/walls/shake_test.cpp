#include "walls/stand.hpp"

namespace hooke::test {
namespace {

// Shakes at full trauma by 20 px, and returns how far the centre ranges.
float shaken_travel(Stand& stand, Vec2 place) {
    stand.settings.shake.distance = 20;
    stand.start_at(place);
    stand.mount.add_trauma(1);
    stand.wait(1);
    Rect range{stand.center(), stand.center()};
    for (const View& view : stand.film) {
        range = range.joined({view.pose.position, view.pose.position});
    }
    return std::min(range.size().x, range.size().y);
}

TEST(Shake, IsSeenInACornerWithoutLeakOrZoom) {
    Stand stand{{box_from({0, 0}, {4000, 3000})}};
    EXPECT_GE(shaken_travel(stand, {100, 100}), 10);
    EXPECT_EQ(stand.top_zoom(), 1);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Shake, PullsInToBeSeenInARoomOfOneScreen) {
    Stand stand{{box_from({0, 0}, {1280, 720})}};
    EXPECT_GE(shaken_travel(stand, {100, 100}), 10);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
    EXPECT_EQ(stand.pose(), stand.film.front().pose);
}

TEST(Shake, YieldsWhereItMayNotPullIn) {
    Stand stand{{box_from({0, 0}, {1280, 720})}};
    stand.settings.walls.max_pull_in = 1;
    EXPECT_LT(shaken_travel(stand, {100, 100}), 0.01F);
    EXPECT_EQ(stand.top_overhang(), 0);
}

TEST(Shake, ScaleZeroTurnsItAllOff) {
    Stand stand;
    stand.settings.shake.scale = 0;
    stand.mount.kick({30, 30});
    shaken_travel(stand, {});
    EXPECT_EQ(stand.top_corner_speed(), 0);
}

TEST(Shake, TraumaAddsUpToOneAndWearsOff) {
    Stand stand;
    stand.settings.shake.decay = 0.5F;
    stand.start_at({});
    stand.mount.add_trauma(0.7F);
    stand.mount.add_trauma(0.7F);
    stand.wait(1);
    EXPECT_NEAR(stand.mount.report().trauma, 0.5F, 0.001);
    EXPECT_NE(stand.pose().angle, 0);
    EXPECT_EQ(stand.mount.steady_pose(), Pose{});
    stand.wait(1.1F);
    EXPECT_EQ(stand.pose(), Pose{});
}

TEST(Shake, TheSeedPicksThePattern) {
    const auto pose_with = [](int seed) {
        Stand stand;
        stand.settings.shake.seed = seed;
        shaken_travel(stand, {});
        return stand.film[9].pose;
    };
    EXPECT_EQ(pose_with(4), pose_with(4));
    EXPECT_NE(pose_with(4), pose_with(5));
}

TEST(Shake, AKickPeaksAtItsOffsetInTheWorldAndReturns) {
    Stand stand;
    stand.aim.pose = {.angle = 70, .zoom = 2};
    stand.start_at({});
    stand.mount.kick({0, 10});
    stand.wait(1);
    const auto furthest = std::ranges::max(stand.film, {}, [](const View& view) { return view.pose.position.y; });
    EXPECT_THAT(furthest.pose.position, is_near({0, 10}, 0.3F));
    EXPECT_EQ(stand.center(), Vec2{});
}

} // namespace
} // namespace hooke::test
