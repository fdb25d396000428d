#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

TEST(SceneCameras, WhatCodeSetSurvivesAChangeOfOtherSettings) {
    TestGame test;
    Camera& camera = test.scene.camera();
    CameraSettings settings = camera.settings();
    settings.zoom = 2;
    settings.spring.stiffness = 99;
    camera.set_settings(settings);

    test.scene.context().config.set("audio.volume", 0.5F);
    test.scene.context().config.set("camera.stiffness", 33.0F);
    test.tick();
    EXPECT_EQ(camera.settings().zoom, 2);
    EXPECT_EQ(camera.settings().spring.stiffness, 33);
}

TEST(SceneCameras, ZonesAndRailsFromCodeSurviveLoadingALevel) {
    TestGame test;
    Camera& camera = test.scene.camera();
    camera.add_zone({.name = "mine", .area = Outline::box({{0, 0}, {90, 90}})});
    const Zone& zone = camera.zones()[0];
    const Rail& rail = camera.add_rail({.name = "mine", .path = {{{0, 0}, {90, 0}}, false}});
    test.load(R"(<objectgroup><object id="1" type="camera_zone" width="90" height="90"/>
        <object id="2" type="camera_rail"><polyline points="0,0 100,0"/></object></objectgroup>)");
    EXPECT_EQ(camera.zones().size(), 2);
    EXPECT_EQ(&camera.zones()[0], &zone);
    EXPECT_EQ(&camera.rail("mine"), &rail);

    camera.clear_stage();
    EXPECT_TRUE(camera.rails().empty());
    EXPECT_EQ(rail.def().name, "mine");
}

TEST(SceneCameras, ATargetFallsTheWayOfGravity) {
    TestGame test;
    test.scene.set_gravity({0, -900});
    EXPECT_THAT(test.scene.spawn({}).camera_target()->down, is_near({0, -1}));
    const Entity flipped = test.scene.spawn({.body = Body::dynamic, .shape = Shape::box({8, 8})});
    flipped.set_gravity_scale(-1);
    EXPECT_THAT(flipped.camera_target()->down, is_near({0, 1}));
}

TEST(SceneCameras, TheMaskHasTheColourThatIsSet) {
    TestGame test;
    test.scene.context().config.set("walls.mask_color", std::string{"#ff0000"});
    test.scene.set_background(blue);
    test.scene.walls().set_bounds(Outline::box({{0, 0}, {200, 2000}}));
    test.scene.camera().follow(test.scene.spawn({.position = {100, 1000}}));
    test.tick();
    const Picture picture = test.picture();
    EXPECT_EQ(picture[Int2(20, 180)], red);
    EXPECT_EQ(picture[Int2(320, 180)], blue);
    EXPECT_THAT(error_of([&] { test.scene.context().config.set("walls.mask_color", std::string{"brown"}); }),
                testing::HasSubstr("#rrggbb"));
}

} // namespace
} // namespace hooke::test
