#include "walls/stand.hpp"

namespace hooke::test {
namespace {

TEST(Anchor, AJumpOverTheTopIsTrackedAlongTheEdge) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}};
    stand.start_at({2000, 100});
    stand.walk_to({2600, 100}, 400);
    stand.walk_to({2900, -300}, 500);
    EXPECT_TRUE(stand.mount.report().target_outside);
    EXPECT_THAT(stand.mount.report().anchor, is_near({2900, 1}));
    EXPECT_THAT(stand.center(), is_near({2900 - 60, 360}, 1));
    stand.walk_to({3200, 100}, 500);
    EXPECT_FALSE(stand.mount.report().target_outside);
    EXPECT_EQ(stand.top_zoom(), 1);
    EXPECT_LE(stand.top_corner_speed(), 400.1);
}

TEST(Anchor, APitHoldsTheViewAtTheBottomAndARespawnIsLegalAtOnce) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}};
    stand.start_at({3000, 900});
    stand.walk_to({3000, 4000}, 900);
    EXPECT_THAT(stand.center(), is_near({3000, 640}));
    EXPECT_EQ(stand.top_zoom(), 1);
    stand.start_at({100, 900});
    EXPECT_THAT(stand.center(), is_near({640, 640}));
}

TEST(Anchor, ASpawnOutsideGivesALegalFirstFrame) {
    for (const Vec2 spawn : {Vec2{-5000, -70'000}, {0, 0}, {3000, 1000}, {4500, 500}}) {
        Stand stand{{box_from({0, 0}, {9000, 1000})}, {box_from({4400, 0}, {4700, 1000})}};
        stand.start_at(spawn);
        EXPECT_TRUE(stand.mount.report().target_outside);
        EXPECT_EQ(stand.pose().zoom, 1);
        EXPECT_EQ(stand.top_overhang(), 0);
        EXPECT_EQ(stand.leaks, 0);
    }
}

TEST(Anchor, StaysOnItsSideOfAWallWhileTheTargetIsInSight) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}, {box_from({4400, 0}, {4700, 1000})}};
    stand.start_at({4000, 500});
    stand.walk_to({4600, 700}, 300);
    stand.wait(2);
    EXPECT_THAT(stand.mount.report().anchor, is_near({4399, 700}));
    EXPECT_THAT(stand.center(), is_near({4400 - 640, 640}));
}

TEST(Anchor, CutsToATargetThatHasGotBehindAWallForGood) {
    Stand stand{{box_from({0, 0}, {9000, 1000})}, {Outline{{{4400, 0}, {4400, 1000}}, false}}};
    stand.start_at({4000, 500});
    stand.walk_to({4450, 500}, 300);
    EXPECT_THAT(stand.mount.report().anchor, is_near({4399, 500}));
    stand.wait(1);
    EXPECT_THAT(stand.center(), is_near({4400 + 640, 500}));
    EXPECT_EQ(stand.leaks, 0);
}

TEST(Anchor, AChangeOfTargetIsAPanNotAPop) {
    Stand stand;
    stand.start_at({});
    stand.tick({2000, 0});
    stand.wait(3);
    EXPECT_THAT(stand.center(), is_near({2000, 0}));
    EXPECT_LT(stand.top_corner_speed(), 4000);
}

TEST(Anchor, WithoutOneTheViewFindsItsWayRoundACorner) {
    Stand stand{{box_from({0, 1800}, {4400, 2900}), box_from({2600, 0}, {4400, 2900})}};
    stand.start_at({700, 2300});
    for (int frame = 0; frame < 420; ++frame) {
        const float blend = glm::smoothstep(0.0F, 120.0F, static_cast<float>(frame));
        stand.mount.tick({.pose = {glm::mix(Vec2{700, 2300}, Vec2{2700, 500}, blend)}}, stand.settings, frame_time);
        stand.film.push_back(stand.mount.view());
        ASSERT_FALSE(stand.checker.leaks(stand.mount.view()));
    }
    EXPECT_THAT(stand.center(), is_near({2600 + 640, 500}, 0.5F));
    EXPECT_LT(stand.top_corner_speed(), 8000);
}

} // namespace
} // namespace hooke::test
