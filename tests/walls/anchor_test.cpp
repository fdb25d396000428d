#include "walls/stand.hpp"

namespace hooke::test {
namespace {

TEST(Anchor, AJumpOverTheTopStaysOnScreen) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}};
    stand.start_at({2000, 100});
    stand.walk_to({2600, 100}, 400);
    stand.walk_to({2900, -300}, 500);
    EXPECT_TRUE(stand.mount.report().target_outside);
    EXPECT_THAT(stand.mount.report().anchor, is_near({2900, 0}, 2));
    stand.walk_to({3200, 100}, 500);
    EXPECT_FALSE(stand.mount.report().target_outside);
    stand.wait(2);
    EXPECT_THAT(stand.center(), is_near({3200, 360}));
    EXPECT_LT(stand.top_zoom(), 1.005F);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Anchor, AFallIntoAPitIsFollowedAndARespawnIsLegalAtOnce) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}};
    stand.start_at({3000, 900});
    stand.walk_to({3000, 4000}, 900);
    EXPECT_LT(stand.top_zoom(), 1.005F);
    stand.start_at({100, 900});
    EXPECT_THAT(stand.center(), is_near({640, 640}));
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Anchor, ASpawnOnOrBeyondTheEdgeIsOnScreenAtOnce) {
    for (const Vec2 spawn : {Vec2{-5000, -70'000}, {0, 0}, {3000, 1000}, {3000, 1100}, {4500, 500}}) {
        Stand stand{{box_from({0, 0}, {9000, 1000})}, {box_from({4400, 0}, {4700, 1000})}};
        stand.start_at(spawn);
        stand.wait(0.5F);
        EXPECT_EQ(stand.top_zoom(), 1) << spawn.x;
        EXPECT_EQ(stand.leaks + stand.losses, 0) << spawn.x;
    }
}

TEST(Anchor, FeetOnTheFloorLeaveTheViewFlushWithItWhateverTheMargin) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}};
    stand.settings.walls.margin = 8;
    stand.start_at({2000, 1000});
    stand.walk_to({3000, 1000}, 300);
    EXPECT_NEAR(stand.center().y, 640, 0.02);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Anchor, ATargetThatGoesThroughAWallIsFollowed) {
    for (const Outline& wall : {box_from({4400, 0}, {4700, 1000}), Outline{{{4700, 0}, {4700, 1000}}, false}}) {
        Stand stand{{box_from({0, 0}, {9000, 1000})}, {wall}};
        stand.start_at({4000, 500});
        stand.walk_to({4800, 500}, 300);
        stand.wait(3);
        EXPECT_THAT(stand.center(), is_near({4700 + 640, 500}));
        EXPECT_LT(stand.top_corner_speed(), 2 * 1200);
        EXPECT_EQ(stand.leaks + stand.losses, 0);
    }
}

TEST(Anchor, AChangeOfTargetIsAPanNotAPop) {
    Stand stand;
    stand.start_at({});
    stand.tick({2000, 0});
    stand.wait(3);
    EXPECT_THAT(stand.center(), is_near({2000, 0}));
    EXPECT_NEAR(stand.top_corner_speed(), 2000 * 10 / std::numbers::e, 100); // the spring's own
}

TEST(Anchor, WithoutOneTheViewFindsItsWayPastACorner) {
    Stand stand{{box_from({0, 1800}, {4400, 2900}), box_from({2600, 0}, {4400, 2900})}};
    stand.start_at({700, 2300});
    stand.anchored = false;
    stand.aim.destination = Vec2{2700, 500};
    for (int frame = 0; frame < 300; ++frame) {
        stand.tick(
            glm::mix(Vec2{700, 2300}, Vec2{2700, 500}, glm::smoothstep(0.0F, 120.0F, static_cast<float>(frame))));
    }
    EXPECT_THAT(stand.center(), is_near({2600 + 640, 500}, 0.5F));
    EXPECT_LT(stand.top_jolt(), jolt_limit);
    EXPECT_EQ(stand.leaks, 0);
}

TEST(Anchor, WithoutOneAnAimFarBeyondTheBoundsRestsAtTheirEdge) {
    Stand stand{{box_from({0, 0}, {4000, 3000})}};
    stand.start_at({2000, 1500});
    stand.anchored = false;
    stand.walk_to({30'000, 1500}, 9000);
    stand.wait(2);
    EXPECT_THAT(stand.center(), is_near({4000 - 640, 1500}));
    EXPECT_EQ(stand.top_overhang(), 0);

    stand.aim.pose.position = {-30'000, 1000};
    stand.mount.cut(stand.aim, stand.settings);
    EXPECT_THAT(stand.center(), is_near({640, 1000}));
}

} // namespace
} // namespace hooke::test
