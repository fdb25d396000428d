#include "camera/rig.hpp"

namespace hooke::test {
namespace {

// A second player joins the rig's own.
struct TwoPlayers : Rig {
    std::optional<Target> second;
    TargetId second_id;

    explicit TwoPlayers(Vec2 position, float weight = 1, float radius = 0)
        : second{Target{.position = position}},
          second_id{camera.add_target([this] { return second; }, weight, radius)} {}
};

TEST(Groups, CentreOnTheWeightedMiddle) {
    TwoPlayers rig{{400, 0}, 3};
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({300, 0}));
    EXPECT_NEAR(rig.pose().zoom, 1, 1e-4F);
}

TEST(Groups, ZoomOutToHoldEveryRadius) {
    TwoPlayers rig{{0, 800}, 1, 176};
    rig.run(4);
    EXPECT_NEAR(rig.pose().zoom, 0.8F * 360 / 576, 1e-3F);
}

TEST(Groups, SurviveOneDeathThenAnotherThenARespawn) {
    TwoPlayers rig{{1600, 0}};
    rig.run(4);
    EXPECT_TRUE(shows(rig.camera.view(), {0, 0}));
    EXPECT_TRUE(shows(rig.camera.view(), {1600, 0}));

    rig.target.reset();
    rig.run(4);
    EXPECT_THAT(rig.center(), is_near({1600, 0}));
    EXPECT_NEAR(rig.pose().zoom, 1, 1e-3F);

    rig.second.reset();
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({1600, 0}));
    EXPECT_FALSE(rig.camera.report().target);

    rig.target = Target{.position = {1300, 100}};
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({1300, 100}));
    EXPECT_LT(rig.worst_jolt(), 250);
}

TEST(Groups, HoldTheirZoomWhenAllGoAtOnce) {
    TwoPlayers rig{{1600, 0}};
    rig.run(4);
    rig.target.reset();
    rig.second.reset();
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({800, 0}));
    EXPECT_NEAR(rig.pose().zoom, 0.8F * 1280 / 1600, 1e-3F);
}

TEST(Groups, ARespawnOutOfSightCuts) {
    Rig rig;
    rig.target.reset();
    rig.run(1);
    rig.target = Target{.position = {9000, 0}};
    rig.tick();
    EXPECT_THAT(rig.center(), is_near({9000, 0}));
}

TEST(Groups, PastTheZoomLimitTheHeaviestStaysOnScreen) {
    TwoPlayers rig{{20000, 0}, 2};
    rig.run(6);
    EXPECT_NEAR(rig.pose().zoom, 0.25F, 1e-3F);
    EXPECT_TRUE(shows(rig.camera.view(), {20000, 0}));
}

TEST(Groups, OneMembersTeleportIsABlendNotACut) {
    TwoPlayers rig{{600, 0}};
    rig.run(3);
    rig.target = Target{.position = {500, 0}, .teleports = 1};
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({550, 0}));
    EXPECT_LT(rig.worst_jolt(), 100);
}

TEST(Groups, AMemberCanBeRemovedOnce) {
    TwoPlayers rig{{400, 0}};
    rig.run(2);
    rig.camera.remove_target(rig.second_id);
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
    EXPECT_THROW(rig.camera.remove_target(rig.second_id), Error);
}

} // namespace
} // namespace hooke::test
