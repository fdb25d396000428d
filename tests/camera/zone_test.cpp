#include "camera/rig.hpp"

namespace hooke::test {
namespace {

// A zone of full height from one x to another.
Zone strip(std::string name, float left, float right, Overrides settings, int priority = 0) {
    return {std::move(name), Outline::box({{left, -2000}, {right, 2000}}), std::move(settings), priority};
}

void add_two_rooms(Camera& camera) {
    camera.add_zone({.name = "west", .area = Outline::box({{0, 0}, {1280, 720}}), .confine = true});
    camera.add_zone({.name = "east", .area = Outline::box({{1280, 0}, {2560, 720}}), .confine = true});
    camera.cut();
}

TEST(Zones, ApplyWhileTheTargetIsInside) {
    Rig rig;
    rig.camera.add_zone(strip("tilt", 100, 500, {{"camera.zoom", 2.0F}, {"camera.angle", 15.0F}}));
    rig.walk_to({300, 0}, 1);
    rig.run(4);
    EXPECT_NEAR(rig.pose().zoom, 2, 1e-3F);
    EXPECT_NEAR(rig.pose().angle, 15, 0.01F);
    EXPECT_EQ(rig.camera.overrider_of("camera.angle"), "zone \"tilt\"");
    rig.walk_to({600, 0}, 1);
    rig.run(4);
    EXPECT_NEAR(rig.pose().zoom, 1, 1e-3F);
    EXPECT_LT(rig.worst_jolt(), 80);
}

TEST(Zones, NestByPriorityUnderShotsAndOverNewSettings) {
    Rig rig;
    rig.camera.add_zone(strip("high", -500, 500, {{"camera.zoom", 3.0F}, {"camera.angle", 5.0F}}, 1));
    rig.camera.add_zone(strip("low", -50, 50, {{"camera.zoom", 2.0F}, {"camera.mass", 4.0F}}));
    rig.camera.add_shot({.id = "shot", .settings = {{"camera.angle", 9.0F}}});
    rig.tick();
    CameraSettings tuned = plain_settings();
    tuned.zoom = 0.5F;
    tuned.spring.stiffness = 77;
    rig.camera.set_settings(tuned);
    EXPECT_EQ(rig.camera.settings().zoom, 3);
    EXPECT_EQ(rig.camera.settings().spring.mass, 4);
    EXPECT_EQ(rig.camera.settings().angle, 9);
    EXPECT_EQ(rig.camera.settings().spring.stiffness, 77);
}

TEST(Zones, AnInnerOneWinsAmongEquals) {
    Rig rig;
    rig.camera.add_zone(strip("inner", -50, 50, {{"camera.zoom", 2.0F}}));
    rig.camera.add_zone(strip("outer", -500, 500, {{"camera.zoom", 3.0F}}));
    rig.tick();
    EXPECT_EQ(rig.camera.settings().zoom, 2);
}

TEST(Zones, DoNotFlickerWhileTheTargetLingersOnAnEdge) {
    Rig rig{plain_settings(), {-100, 0}};
    rig.camera.add_zone(strip("west", -500, 0, {{"camera.zoom", 3.0F}}));
    rig.camera.add_zone(strip("east", 0, 500, {{"camera.zoom", 2.0F}}));
    rig.walk_to({10, 0}, 1);
    for (int swing = 0; swing < 6; ++swing) {
        rig.walk_to({swing % 2 == 0 ? -10 : 10, 0}, 1);
        ASSERT_EQ(rig.camera.settings().zoom, 2);
    }
    rig.walk_to({-20, 0}, 1);
    EXPECT_EQ(rig.camera.settings().zoom, 3);
}

TEST(Zones, BlendInTheirOwnTimeThoughANeighbourLetsGoMeanwhile) {
    Rig rig{plain_settings(), {-1, 0}};
    Zone slow = strip("slow", 0, 5000, {{"camera.zoom", 4.0F}});
    slow.blend_time = 4;
    rig.camera.add_zone(slow);
    rig.camera.add_zone(strip("quick", -500, 0, {}));
    rig.run(1);
    rig.target->velocity = {120, 0};
    rig.tick();
    rig.run(2);
    EXPECT_NEAR(rig.camera.report().aim.zoom, 2, 0.01F);
}

TEST(Zones, ATeleportArrivesWithTheZoneInEffect) {
    Rig rig;
    rig.camera.add_zone(strip("far", 9000, 9500, {{"camera.zoom", 2.0F}}));
    rig.target = Target{.position = {9100, 0}, .teleports = 1};
    rig.tick();
    EXPECT_NEAR(rig.pose().zoom, 2, 1e-4F);
}

TEST(Zones, EachOfThousandsIsFound) {
    Rig rig{plain_settings(), {25, 0}};
    for (int index = 0; index < 2000; ++index) {
        rig.camera.add_zone(strip("", 100.0F * static_cast<float>(index), 100.0F * static_cast<float>(index) + 50, {}));
    }
    for (std::size_t index = 0; index < 2000; ++index) {
        rig.camera.tick(tick_time);
        ASSERT_THAT(rig.camera.active_zones(), testing::ElementsAre(index));
        rig.target->position.x += 100;
    }
}

TEST(Zones, ClearingTheStageDropsTheirSettings) {
    Rig rig;
    rig.camera.add_zone(strip("here", -50, 50, {{"camera.zoom", 2.0F}}));
    rig.tick();
    rig.camera.clear_stage();
    rig.tick();
    EXPECT_EQ(rig.camera.settings().zoom, 1);
}

TEST(Zones, NeedAnAreaAndLeaveTheScreenAlone) {
    Camera camera;
    EXPECT_THAT(error_of([&] { camera.add_zone(strip("", 5, 5, {})); }), testing::HasSubstr("no area"));
    EXPECT_THAT(error_of([&] {
                    camera.add_zone(strip("", 0, 5, {{"view.width", 320.0F}}));
                }),
                testing::HasSubstr("use camera.zoom"));
    EXPECT_TRUE(camera.zones().empty());
}

TEST(Rooms, HoldTheViewThenSlideCleanlyToTheNext) {
    Rig rig{plain_settings(), {300, 600}};
    add_two_rooms(rig.camera);
    rig.walk_to({1270, 600}, 4);
    EXPECT_THAT(rig.center(), is_near({640, 360}, 0.5F));
    rig.film.clear();
    rig.walk_to({1500, 600}, 1);
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({1920, 360}, 0.5F));
    for (std::size_t at = 1; at < rig.film.size(); ++at) {
        ASSERT_GE(rig.film[at].pose.position.x, rig.film[at - 1].pose.position.x - 0.01F);
        ASSERT_LT(rig.film[at].pose.position.x, rig.film[at - 1].pose.position.x + 100);
        ASSERT_NEAR(rig.film[at].pose.position.y, 360, 0.5F);
        ASSERT_NEAR(rig.film[at].pose.zoom, 1, 1e-3F);
        ASSERT_EQ(rig.film[at].overhang, 0);
    }
}

TEST(Rooms, LetGoWithoutASnapWhenTheTargetRunsOutIntoTheOpen) {
    Rig rig{plain_settings(), {1000, 360}};
    rig.camera.add_zone({.area = Outline::box({{0, 0}, {1280, 720}}), .confine = true});
    rig.run(3);
    rig.film.clear();
    rig.walk_to({1680, 360}, 4);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({1680, 360}, 0.5F));
    EXPECT_LT(rig.worst_jolt(), 600);
    for (std::size_t at = 1; at < rig.film.size(); ++at) { // half a screen, over the zone's blend_time
        ASSERT_THAT(rig.film[at].pose.position.x - rig.film[at - 1].pose.position.x, testing::FloatNear(12, 12.01F));
    }
}

TEST(Rooms, HoldAShotInsideThemButNotOneBeyond) {
    Rig rig{plain_settings(), {300, 600}};
    add_two_rooms(rig.camera);
    rig.tick();
    rig.film.clear();
    rig.camera.add_shot({.id = "look", .pose = Pose{{1200, 100}}});
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({640, 360}, 0.5F));
    rig.camera.add_shot({.id = "look", .pose = Pose{{3000, 100}}, .blend_time = 3});
    rig.run(5);
    EXPECT_THAT(rig.center(), is_near({3000, 100}, 0.5F));
    rig.camera.remove_shot("look");
    rig.run(6);
    EXPECT_THAT(rig.center(), is_near({640, 360}, 0.5F));
    EXPECT_LT(rig.worst_jolt(), 1200);
}

TEST(Rooms, GiveWayToATargetThatStaysJustOutside) {
    Rig rig{plain_settings(), {1200, 600}};
    add_two_rooms(rig.camera);
    rig.walk_to({1290, 600}, 1);
    rig.walk_to({1270, 600}, 0.2F);
    rig.run(4);
    EXPECT_TRUE(shows(rig.camera.view(), rig.target->position));
}

} // namespace
} // namespace hooke::test
