#include "camera/course.hpp"

namespace hooke::test {
namespace {

Shot shot_of(std::string id, Vec2 position, int priority = 0) {
    return {.id = std::move(id), .priority = priority, .pose = Pose{position}, .blend_time = 1};
}

TEST(Shots, TheHighestActiveOneWins) {
    Rig rig;
    rig.camera.add_shot(shot_of("high", {3000, 0}, 2));
    rig.camera.add_shot(shot_of("low", {0, 2000}, 1));
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({3000, 0}));
    EXPECT_EQ(rig.camera.report().shot->id, "high");
    rig.camera.set_shot_active("high", false);
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({0, 2000}));
    rig.camera.remove_shot("low");
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
    EXPECT_EQ(rig.camera.report().shot, nullptr);
}

TEST(Shots, AmongEqualsTheLastActivatedWins) {
    Rig rig;
    rig.camera.add_shot(shot_of("first", {}));
    rig.camera.add_shot(shot_of("second", {}));
    rig.camera.set_shot_active("first", true);
    EXPECT_EQ(rig.camera.report().shot->id, "second");
    rig.camera.set_shot_active("first", false);
    rig.camera.set_shot_active("first", true);
    EXPECT_EQ(rig.camera.report().shot->id, "first");
}

TEST(Shots, ABlendKeepsToItsTimeAndCurve) {
    for (const auto& [curve, expected] : {std::pair{Curve::linear, 250.0F},
                                          {Curve::smooth, 156.25F},
                                          {Curve::ease_in, 62.5F},
                                          {Curve::ease_out, 437.5F}}) {
        Rig rig;
        rig.camera.add_shot({.id = "there", .pose = Pose{{1000, 0}}, .blend_time = 2, .curve = curve});
        rig.tick();
        rig.run(0.5F);
        EXPECT_THAT(rig.camera.report().aim.position, is_near({expected, 0}, 0.1F));
        rig.run(1.55F);
        EXPECT_FALSE(rig.camera.report().blending);
    }
}

TEST(Shots, ACutIsThereInTheNextFrame) {
    Rig rig;
    rig.camera.add_shot({.id = "there", .pose = Pose{{5000, 0}, 20, 2}, .curve = Curve::cut});
    rig.tick();
    EXPECT_THAT(rig.camera.view(0).pose.position, is_near({5000, 0}));
    EXPECT_NEAR(rig.pose().zoom, 2, 1e-4F);
    rig.camera.remove_shot("there");
    rig.tick();
    EXPECT_THAT(rig.camera.view(0).pose.position, is_near({0, 0}));
}

TEST(Shots, AnInterruptedBlendKeepsItsPlaceAndSpeed) {
    Rig rig;
    const auto step = [&rig] {
        const Vec2 before = rig.camera.report().aim.position;
        rig.tick();
        return rig.camera.report().aim.position - before;
    };
    rig.camera.add_shot(shot_of("east", {1000, 0}));
    rig.run(0.5F);
    const Vec2 before = step();
    rig.camera.add_shot(shot_of("south", {0, 1000}));
    EXPECT_THAT(step(), is_near(before, 0.1F));
    EXPECT_THAT(step(), is_near(before, 2));
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({0, 1000}));
}

TEST(Shots, ABlendRoundACornerNeitherLeaksNorPopsWhenRetargeted) {
    Course rig{{area(0, 0, 4000, 1000), area(2400, 0, 1600, 3000)}, {700, 500}, plain_settings()};
    rig.camera.add_shot({.id = "far", .pose = Pose{{3200, 2500}}, .blend_time = 4});
    rig.stand(2);
    rig.camera.add_shot({.id = "far", .pose = Pose{{3300, 1800}}, .blend_time = 3});
    rig.stand(6);
    EXPECT_THAT(rig.center(), is_near({3300, 1800}, 1));
    rig.camera.remove_shot("far");
    rig.stand(7);
    EXPECT_THAT(rig.center(), is_near({700, 500}, 1));
    EXPECT_EQ(rig.leaks, 0);
    EXPECT_LT(rig.worst_jolt(), 250);
}

TEST(Shots, APauseShotBlendsWhileTheWorldStandsAndFollowingResumes) {
    CameraSettings settings = plain_settings();
    settings.look_ahead.enabled = true;
    settings.dead_zone.width = 80;
    Rig rig{settings};
    rig.target->velocity = {200, 0};
    rig.run(0.2F);
    const Pose before = rig.camera.report().aim;

    rig.camera.add_shot({.id = "pause", .pose = Pose{{-300, 0}, 0, 2}});
    rig.run(4, true);
    EXPECT_THAT(rig.center(), is_near({-300, 0}));
    rig.camera.set_shot_active("pause", false);
    rig.run(4, true);
    EXPECT_EQ(rig.camera.report().aim, before);
    EXPECT_THAT(rig.center(), is_near(before.position));
}

TEST(Shots, OneWithoutAPoseFollowsWithItsOwnSettings) {
    Rig rig;
    rig.camera.add_shot({.id = "close", .settings = {{"camera.zoom", 2.0F}}});
    rig.walk_to({400, 0}, 1);
    rig.run(4);
    EXPECT_THAT(rig.center(), is_near({400, 0}));
    EXPECT_NEAR(rig.pose().zoom, 2, 1e-3F);
    EXPECT_EQ(rig.camera.overrider_of("camera.zoom"), "shot \"close\"");
    EXPECT_EQ(rig.camera.overrider_of("camera.mass"), "");
}

TEST(Shots, AnEvaluatedPoseCanBeTakenAsOne) {
    CameraSettings settings = plain_settings();
    settings.look_ahead = {.distance = 70};
    settings.zoom = 1.5F;
    Rig rig{settings};
    rig.target->input = Vec2{1, 0};
    rig.run(1);
    rig.camera.add_shot({.id = "held", .pose = rig.camera.report().look_ahead.pose});
    rig.walk_to({-3000, 0}, 3);
    EXPECT_THAT(rig.center(), is_near({70, 0}));
    EXPECT_NEAR(rig.pose().zoom, 1.5F, 1e-4F);
}

TEST(Shots, ARuleMovesOne) {
    Rig rig;
    rig.camera.add_shot({.id = "dolly", .pose = Pose{}, .rule = [](Framing& framing) {
                             framing.pose.position = framing.target.position / 2.0F;
                         }});
    rig.walk_to({4000, 0}, 2);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({2000, 0}));
}

TEST(Shots, ATeleportDoesNotDisturbABlendToAFixedOne) {
    Rig rig;
    rig.camera.add_shot(shot_of("there", {600, 0}));
    rig.run(0.5F);
    rig.target = Target{.position = {-9000, 0}, .teleports = 1};
    rig.run(2);
    EXPECT_LT(rig.worst_jolt(), 60);
}

TEST(Shots, MistakesAreNamed) {
    using testing::HasSubstr;
    Camera camera;
    camera.add_shot(shot_of("boss", {}));
    EXPECT_THAT(error_of([&] { camera.set_shot_active("bos", true); }), HasSubstr("did you mean \"boss\""));
    EXPECT_THAT(error_of([&] { camera.add_shot({}); }), HasSubstr("no id"));
    EXPECT_THAT(error_of([&] { camera.add_shot({.id = "a", .blend_time = -1}); }), HasSubstr("blend_time"));
    EXPECT_THAT(error_of([&] {
                    camera.add_shot({.id = "a", .settings = {{"camera.zom", 2.0F}}});
                }),
                HasSubstr("did you mean \"zoom\""));
    EXPECT_THAT(error_of([&] {
                    camera.add_shot({.id = "a", .settings = {{"camera.zoom", 0.0F}}});
                }),
                HasSubstr("out of range"));
}

} // namespace
} // namespace hooke::test
