#include "camera/rig.hpp"
#include "support/allocations.hpp"

#include <hooke/core/schema.hpp>

#include <limits>

namespace hooke::test {
namespace {

using testing::HasSubstr;

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

struct Beetle {
    Vec2 position;
    std::optional<Target> camera_target() const { return Target{.position = position}; }
};

TEST(Camera, WithoutATargetTheOriginIsAtTheTopLeft) {
    Camera camera{plain_settings()};
    EXPECT_THAT(camera.view().to_screen({}), is_near({0, 0}));
    camera.tick(tick_time);
    EXPECT_THAT(camera.view().to_screen({}), is_near({0, 0}));
}

TEST(Camera, CutsToItsFirstTargetHoweverLateThatComes) {
    Camera camera{plain_settings()};
    camera.tick(tick_time);
    camera.follow(Beetle{{700, 300}});
    camera.tick(tick_time);
    EXPECT_THAT(camera.view(0).pose.position, is_near({700, 300}));
}

TEST(Camera, FollowsAnObjectThroughAPointer) {
    Beetle beetle{{5, 5}};
    Camera camera{plain_settings()};
    camera.follow(&beetle);
    beetle.position = {50, 60};
    camera.tick(0);
    EXPECT_THAT(camera.view().pose.position, is_near({50, 60}));
}

TEST(Camera, BlendsToALaterTarget) {
    Rig rig;
    rig.camera.follow(Beetle{{1000, 0}});
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({1000, 0}));
    EXPECT_LT(rig.worst_jolt(), 200);
}

TEST(Camera, TheGamesAngleAndZoomAddToTheSettings) {
    CameraSettings settings = plain_settings();
    settings.angle = 10;
    settings.zoom = 2;
    Rig rig{settings};
    rig.camera.set_angle(5);
    rig.camera.set_zoom(1.5F);
    rig.camera.cut();
    rig.tick();
    EXPECT_NEAR(rig.pose().angle, 15, 1e-4F);
    EXPECT_NEAR(rig.pose().zoom, 3, 1e-4F);
}

TEST(Camera, NewSettingsMakeNoJump) {
    Rig rig;
    CameraSettings settings = plain_settings();
    settings.zoom = 2;
    settings.offset = {100, 0};
    rig.camera.set_settings(settings);
    rig.tick();
    EXPECT_NEAR(rig.pose().zoom, 1, 0.01F);
    EXPECT_THAT(rig.center(), is_near({0, 0}, 2));
    rig.run(4);
    EXPECT_NEAR(rig.pose().zoom, 2, 1e-3F);
}

TEST(Camera, RefusedCallsChangeNothing) {
    Rig rig;
    Rig undisturbed;
    rig.target->velocity = undisturbed.target->velocity = {100, 0};
    CameraSettings bad = plain_settings();
    bad.spring.stiffness = -1;
    EXPECT_THAT(error_of([&] { rig.camera.set_settings(bad); }), HasSubstr("camera.stiffness"));
    EXPECT_THROW(rig.camera.tick(-1), Error);
    EXPECT_THROW(rig.camera.tick(not_a_number), Error);
    EXPECT_THROW(rig.camera.set_zoom(0), Error);
    EXPECT_THROW(rig.camera.set_angle(not_a_number), Error);
    EXPECT_THROW(rig.camera.set_viewport({{0.5F, 0}, {0.5F, 1}}), Error);
    EXPECT_THROW(rig.camera.free_look({.zoom = 0}), Error);
    EXPECT_THROW(rig.camera.add_target(Beetle{}, 0), Error);
    EXPECT_THROW(rig.camera.add_rule({}), Error);
    const Target good = *rig.target;
    rig.target = Target{.position = {not_a_number, 0}, .teleports = 7};
    EXPECT_THAT(error_of([&] { rig.camera.tick(tick_time); }), HasSubstr("position of the camera's target"));
    rig.target = good;

    rig.run(0.5F);
    undisturbed.run(0.5F);
    EXPECT_EQ(rig.pose(), undisturbed.pose());
}

TEST(Camera, ARuleThatGivesNonsenseIsRefused) {
    Rig rig;
    float zoom = not_a_number;
    rig.camera.add_rule([&zoom](Framing& framing) { framing.pose.zoom = zoom; });
    EXPECT_THAT(error_of([&] { rig.tick(); }), HasSubstr("framing rule"));
    zoom = 1;
    rig.tick();
    EXPECT_EQ(rig.pose(), Pose{});
}

TEST(Camera, AViewportShowsItsShareOfTheView) {
    Rig rig{plain_settings(), {100, 50}};
    rig.camera.set_viewport({{0.5F, 0}, {1, 1}});
    rig.tick();
    EXPECT_EQ(rig.camera.view().size, (Vec2{640, 720}));
    EXPECT_THAT(rig.camera.view().to_world({320, 360}), is_near({100, 50}));
}

TEST(Camera, ReportsItsDeadAndHardZonesInTheWorld) {
    CameraSettings settings = plain_settings();
    settings.dead_zone = {.width = 40, .height = 20};
    settings.hard_zone = {.width = 0.5F, .height = 0.5F};
    settings.zoom = 2;
    const CameraReport report = Rig{settings, {100, 100}}.camera.report();
    EXPECT_THAT(report.dead_zone[0], is_near({80, 90}));
    EXPECT_THAT(report.hard_zone[2], is_near({260, 190}));
}

TEST(Camera, DeclaresEverySettingOnceWithHelp) {
    const Schema schema = Schema::of<CameraSettings>();
    EXPECT_TRUE(schema.find("look_ahead.recenter_delay"));
    for (const Setting& setting : schema.settings()) {
        EXPECT_TRUE(setting.help.ends_with('.')) << setting.name;
    }
}

TEST(Camera, ATickAllocatesNothingEvenAsZonesAndShotsChange) {
    CameraSettings settings;
    settings.view.pixel_art = true;
    Target target{.velocity = {300, 0}};
    Camera camera{settings, bounded_by(Outline::box({{-2000, -2000}, {9000, 2000}}))};
    camera.follow([&target] { return target; });
    camera.add_target(Beetle{{500, 0}});
    for (int index = 0; index < 10; ++index) {
        camera.add_zone({.area = Outline::box(Rect::at({200 * index, -50}, {150, 100})),
                         .settings = {{"camera.zoom", 1.2F}, {"camera.damping", "critical"}}});
    }
    camera.add_rail({.path = {{{0, 20}, {900, 20}}, false}});
    camera.add_attractor({.position = {1500, 0}});
    camera.add_shot({.id = "a name too long to be held in place", .active = false, .pose = Pose{}});
    camera.tick(tick_time);

    const auto play = [&] {
        for (int tick = 0; tick < 400; ++tick) {
            target.position += target.velocity * tick_time;
            camera.set_shot_active("a name too long to be held in place", tick > 200 && tick < 250);
            camera.tick(tick_time);
            camera.view(0.5F);
        }
    };
    EXPECT_EQ(allocations_in(play), 0);
}

} // namespace
} // namespace hooke::test
