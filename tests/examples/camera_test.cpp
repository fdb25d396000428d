#include "examples/play.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace hooke::test {
namespace {

// How far the view swings beyond the drone's right-hand stop, in one round of its darting.
float overshoot(Play<examples::feel::Feel>& play) {
    float furthest = 0;
    for (int tick = 0; tick < 264; ++tick) {
        play.wait(1);
        furthest = std::max(furthest, play.pose().position.x - 740);
    }
    return furthest;
}

TEST(Examples, DraggingTheKnobsChangesHowTheCameraSwings) {
    Play<examples::feel::Feel> play;
    EXPECT_GT(overshoot(play), 20);

    play.drag({280, 336}, {600, 200}); // past the end, and off the track
    play.wait(120);
    EXPECT_LT(overshoot(play), 1);

    play.drag({75, 336}, {119, 336});
    const Spring spring = play.scene.camera().settings().spring;
    EXPECT_FLOAT_EQ(spring.stiffness, 150);
    EXPECT_EQ(spring.damping, 50);
}

TEST(Examples, TheFirstProgramsCameraFollowsAndItsGroundIsSolid) {
    Play<examples::hello::Hello> play;
    play.hold("right", 120);
    play.hold("down", 180);
    EXPECT_NEAR(play.target().x, 840, 5);
    EXPECT_NEAR(play.target().y, 648, 1);
    EXPECT_NEAR(play.pose().position.x, 840, 70);
}

TEST(Examples, OfThreeSpringsOneSwingsOneSettlesAndOneCreeps) {
    Play<examples::springs::Springs> play;
    play.hold("right", 90);
    std::array<float, 3> furthest{-100, -100, -100};
    for (int tick = 0; tick < 75; ++tick) {
        play.wait(1);
        for (std::size_t row = 0; row < 3; ++row) {
            furthest[row] = std::max(furthest[row], play.pose(static_cast<int>(row)).position.x - play.target().x);
        }
    }
    EXPECT_GT(furthest[0], 20);
    EXPECT_NEAR(furthest[1], 0, 1);
    EXPECT_LT(furthest[2], -20);
}

TEST(Examples, EachZoneChangesTheView) {
    Play<examples::zones::Zones> play;
    const auto visit = [&play](int ticks) {
        play.hold("right", ticks);
        play.wait(180);
        return play.pose();
    };
    EXPECT_NEAR(visit(0).zoom, 1, 0.02);
    EXPECT_NEAR(visit(56).zoom, 2, 0.02);
    EXPECT_NEAR(visit(78).angle, 15, 0.2);
    EXPECT_NEAR(visit(100).zoom, 0.6, 0.02);
}

TEST(Examples, TheViewDrawsBackToHoldTheWholeGroup) {
    Play<examples::group::Group> play;
    play.wait(10);
    const float together = play.pose().zoom;
    play.press("confirm");
    play.wait(230);

    EXPECT_LT(play.pose().zoom, together / 2);
    ASSERT_EQ(play.scene.entities("bat").size(), 3);
    for (const Entity& bat : play.scene.entities("bat")) {
        EXPECT_TRUE(play.scene.camera().view().bounds().contains(bat.position()));
    }
}

TEST(Examples, TheViewClimbsTheRailWhileItsTargetFliesLevel) {
    Play<examples::rail::Rail> play;
    play.wait(60);
    const float at_first = play.pose().position.y;
    play.hold("right", 80);
    play.wait(180);

    const Vec2 center = play.pose().position;
    EXPECT_NEAR(play.target().y, 610, 1);
    EXPECT_LT(center.y, at_first - 60);
    EXPECT_LT(glm::distance(center, play.scene.camera().rails().front().def().path.nearest(center)), 3);
}

TEST(Examples, TheViewStaysInARoomAndThenSlidesToTheNext) {
    Play<examples::rooms::Rooms> play;
    play.hold("right", 65);
    EXPECT_EQ(play.scene.room().name, "Yard");
    EXPECT_NEAR(play.pose().position.x, 320, 2);

    play.hold("right", 24);
    EXPECT_EQ(play.scene.room().name, "Hall");
    EXPECT_NEAR(play.pose().position.x, 640, 310);

    play.wait(120);
    EXPECT_NEAR(play.pose().position.x, 960, 2);
}

} // namespace
} // namespace hooke::test
