#include "camera/rig.hpp"

namespace hooke::test {
namespace {

CameraSettings with_dead_zone(float width, float height, bool platform_snap = false) {
    CameraSettings settings = plain_settings();
    settings.dead_zone = {.width = width, .height = height, .platform_snap = platform_snap};
    return settings;
}

TEST(DeadZone, TheTargetMovesFreelyInsideIt) {
    Rig rig{with_dead_zone(100, 60)};
    rig.walk_to({49, -29}, 1);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
}

TEST(DeadZone, OnlyTheExcessMovesTheView) {
    Rig rig{with_dead_zone(100, 60)};
    rig.walk_to({80, -100}, 1);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({30, -70}));
}

TEST(DeadZone, LiesAlongTheAxesOfTheView) {
    CameraSettings settings = with_dead_zone(100, 20);
    settings.angle = 90;
    Rig rig{settings};
    rig.walk_to({40, 40}, 1);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({30, 0}));
}

TEST(PlatformSnap, AStandingJumpLeavesTheViewStill) {
    Rig rig{with_dead_zone(0, 0, true)};
    rig.walk_to({0, -150}, 0.4F);
    rig.walk_to({0, 0}, 0.4F);
    rig.target->on_ground = true;
    rig.run(1);
    for (const View& view : rig.film) {
        ASSERT_THAT(view.pose.position, is_near({0, 0}));
    }
}

TEST(PlatformSnap, CentresOnLanding) {
    Rig rig{with_dead_zone(0, 200, true)};
    rig.walk_to({0, -64}, 0.4F);
    rig.target->on_ground = true;
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({0, -64}));
}

TEST(PlatformSnap, FollowsARiseThatIsHigherThanAJump) {
    Rig rig{with_dead_zone(0, 0, true)};
    rig.walk_to({0, -1000}, 2);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({0, -1000 + 0.3F * 720}));
}

TEST(PlatformSnap, ShowsTheGroundBeforeALongFallEnds) {
    for (const int height : {720, 360}) {
        CameraSettings settings = with_dead_zone(0, 0, true);
        settings.view.height = height;
        Rig rig{settings};
        rig.target->velocity = {0, 600};
        rig.run(1.7F);
        EXPECT_TRUE(shows(rig.camera.view(), {0, 1200})) << height;
        EXPECT_TRUE(shows(rig.camera.view(), rig.target->position)) << height;
    }
}

TEST(Heading, TurnsByTheShorterArc) {
    CameraSettings settings = plain_settings();
    settings.heading.follow = true;
    Rig rig{settings};
    rig.target->angle = 350;
    rig.run(3);
    rig.film.clear();
    rig.target->angle = 10;
    rig.run(3);
    for (const View& view : rig.film) {
        ASSERT_LE(std::abs(shorter_arc(0, view.pose.angle)), 10.01F);
    }
    EXPECT_NEAR(shorter_arc(0, rig.pose().angle), 10, 0.01F);
}

TEST(Heading, ACarFacesUpTheScreenWithMoreRoadAhead) {
    CameraSettings settings = plain_settings();
    settings.angle = 90;
    settings.heading = {.follow = true, .offset = {100, 0}};
    Rig rig{settings};
    rig.target->angle = 30;
    rig.run(4);
    EXPECT_THAT(rig.camera.view().to_screen({}), is_near({640, 460}));
}

TEST(Following, SpeedZoomsOutAndLooksFurther) {
    CameraSettings settings = plain_settings();
    settings.speed = {.full = 400, .zoom = 0.5F, .lead = 200};
    Rig rig{settings};
    rig.target->velocity = {200, 0};
    rig.run(4);
    EXPECT_NEAR(rig.pose().zoom, 0.75F, 1e-3F);
    EXPECT_THAT(rig.camera.report().aim.position - rig.target->position, is_near({100, 0}));
}

TEST(Following, TheOffsetLiesAlongTheScreen) {
    CameraSettings settings = plain_settings();
    settings.angle = 40;
    settings.offset = {0, -50};
    EXPECT_THAT(Rig{settings}.camera.view().to_screen({}), is_near({640, 410}));
}

TEST(Following, AStickOrCursorLeadsTheView) {
    CameraSettings settings = plain_settings();
    settings.aim = {.distance = 80, .share = 0.25F};
    Rig rig{settings};
    rig.camera.aim_at({200, 0});
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({50, 0}));
    rig.camera.aim_at({-9000, 0});
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({-80, 0}));
    rig.camera.aim({0, 0.5F});
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({0, 40}));
}

TEST(Following, APeekWaitsThenLooksThenReturns) {
    CameraSettings settings = plain_settings();
    settings.aim = {.peek_distance = 120, .peek_delay = 0.5F};
    Rig rig{settings};
    rig.camera.peek(-1);
    rig.run(0.4F);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({0, -120}));
    rig.camera.peek(0);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
}

TEST(Following, ATeleportLeavesNothingOver) {
    CameraSettings settings = with_dead_zone(60, 60);
    settings.look_ahead.enabled = true;
    Rig rig{settings};
    rig.target->velocity = {300, 0};
    rig.run(2);
    rig.target = Target{.position = {10000, 500}, .teleports = 1};
    rig.tick();
    EXPECT_THAT(rig.camera.view(0).pose.position, is_near({10000, 500}));
    rig.run(0.2F);
    EXPECT_THAT(rig.center(), is_near({10000, 500}));
}

TEST(Following, AGamesOwnRuleHasItsWay) {
    Rig rig;
    rig.camera.add_rule([](Framing& framing) { framing.pose.position.y = 75; });
    rig.walk_to({300, 0}, 1);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({300, 75}));
}

} // namespace
} // namespace hooke::test
