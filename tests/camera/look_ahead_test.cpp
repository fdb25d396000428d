#include "camera/rig.hpp"

#include <hooke/camera/look_ahead.hpp>

#include <limits>

namespace hooke::test {
namespace {

class LookAheadRule : public testing::Test {
protected:
    LookAheadReport steer(Vec2 input, float dt) { return look_ahead.step(settings, pose, {.input = input}, dt); }

    LookAheadSettings settings{.input_dead_zone = 0.2F,
                               .full_speed = 200,
                               .distance = 100,
                               .max_distance = 150,
                               .blend_speed = 200,
                               .recenter_speed = 50,
                               .recenter_delay = 0.5F};
    Pose pose{{10, 20}, 0, 2};
    LookAhead look_ahead;
};

TEST_F(LookAheadRule, RefusesBadSettingsStateAndStepsAndChangesNothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    steer({1, 0}, 0.1F);
    EXPECT_THROW(steer({1, 0}, -1), Error);
    EXPECT_THROW(steer({1, 0}, nan), Error);
    EXPECT_THROW(steer({nan, 0}, 1), Error);
    EXPECT_THROW(look_ahead.step(settings, {.zoom = 0}, {.input = Vec2{1, 0}}, 1), Error);
    EXPECT_THROW(look_ahead.step({.input_dead_zone = 1}, pose, {.input = Vec2{1, 0}}, 1), Error);
    EXPECT_THROW(look_ahead.step({.distance = -5}, pose, {.input = Vec2{1, 0}}, 1), Error);
    EXPECT_THAT(steer({1, 0}, 0).offset, is_near({20, 0}));
}

TEST_F(LookAheadRule, InputInsideTheDeadZoneCountsAsZero) {
    const LookAheadReport report = steer({0.19F, 0}, 1);
    EXPECT_TRUE(report.holding);
    EXPECT_FLOAT_EQ(report.raw_magnitude, 0.19F);
    EXPECT_EQ(report.magnitude, 0);
    EXPECT_EQ(report.offset, Vec2{});
}

TEST_F(LookAheadRule, InputBeyondItIsRemappedFromZeroToOne) {
    EXPECT_NEAR(steer({0.21F, 0}, 0).magnitude, 0.0125F, 1e-5F);
    EXPECT_NEAR(steer({0, 0.6F}, 0).magnitude, 0.5F, 1e-5F);
    EXPECT_EQ(steer({3, 4}, 0).magnitude, 1);
    EXPECT_FALSE(steer({3, 4}, 0).holding);
}

TEST_F(LookAheadRule, HorizontalOnlyProjectsTheInputBeforeTakingItsDirection) {
    settings.horizontal_only = true;
    const LookAheadReport report = steer({-0.6F, 0.8F}, 1);
    EXPECT_THAT(report.direction, is_near({-1, 0}));
    EXPECT_THAT(report.wanted, is_near({-50, 0}));
    EXPECT_TRUE(steer({0.05F, 1}, 0).holding);
}

TEST_F(LookAheadRule, HorizontalIsAcrossTheScreen) {
    settings.horizontal_only = true;
    pose.angle = 90;
    EXPECT_THAT(steer({0.8F, 0.6F}, 1).wanted, is_near({0, 50}));
}

TEST_F(LookAheadRule, TheWantedOffsetIsApproachedAtBlendSpeed) {
    const LookAheadReport report = steer({0.6F, 0.8F}, 0.25F);
    EXPECT_THAT(report.wanted, is_near({60, 80}));
    EXPECT_THAT(report.offset, is_near({30, 40}));
    EXPECT_THAT(steer({0.6F, 0.8F}, 5).offset, is_near({60, 80}));
}

TEST_F(LookAheadRule, TheOffsetNeverExceedsMaxDistance) {
    EXPECT_FALSE(steer({1, 0}, 5).clamped);
    settings.distance = 400;
    const LookAheadReport report = steer({1, 0}, 5);
    EXPECT_TRUE(report.clamped);
    EXPECT_THAT(report.offset, is_near({150, 0}));

    settings.max_distance = 30;
    EXPECT_THAT(steer({}, 0).offset, is_near({30, 0}));
}

TEST_F(LookAheadRule, WhenDisabledItBlendsBackToTheCentre) {
    steer({1, 0}, 5);
    settings.enabled = false;
    const LookAheadReport report = steer({1, 0}, 0.25F);
    EXPECT_TRUE(report.disabled);
    EXPECT_THAT(report.offset, is_near({50, 0}));
    EXPECT_EQ(steer({1, 0}, 1).offset, Vec2{});
}

TEST_F(LookAheadRule, OnReleaseItWaitsThenReturnsAtRecenterSpeed) {
    steer({1, 0}, 5);
    EXPECT_THAT(steer({}, 0.4F).offset, is_near({100, 0}));
    const LookAheadReport returning = steer({}, 1.1F);
    EXPECT_THAT(returning.offset, is_near({50, 0}));
    EXPECT_FALSE(returning.recentered);
    EXPECT_TRUE(steer({}, 1.1F).recentered);
}

TEST_F(LookAheadRule, NewInputRestartsTheDelay) {
    steer({1, 0}, 5);
    steer({}, 0.4F);
    steer({1, 0}, 0.01F);
    EXPECT_THAT(steer({}, 0.4F).offset, is_near({100, 0}));
}

TEST_F(LookAheadRule, VelocityServesWhereThereIsNoInput) {
    EXPECT_THAT(look_ahead.step(settings, pose, {.velocity = {120, 0}}, 1).wanted, is_near({50, 0}));
    EXPECT_TRUE(look_ahead.step(settings, pose, {.velocity = {120, 0}, .input = Vec2{}}, 1).holding);
}

TEST_F(LookAheadRule, ItMovesOnlyThePosition) {
    pose.angle = 30;
    EXPECT_EQ(steer({1, 0}, 1).pose, (Pose{{110, 20}, 30, 2}));
}

} // namespace
} // namespace hooke::test
