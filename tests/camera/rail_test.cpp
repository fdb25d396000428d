#include "camera/rig.hpp"

namespace hooke::test {
namespace {

Outline line_at(float y) { return {{{0, y}, {1000, y}}, false}; }

TEST(Rails, AreRiddenAtTheTargetsNearestPoint) {
    Rig rig;
    rig.camera.add_rail({.path = line_at(-100)});
    rig.walk_to({400, 60}, 1);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({400, -100}));
    rig.walk_to({1100, -100}, 2);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({1000, -100}));
}

TEST(Rails, LetGoSmoothlyOfATargetOutOfRange) {
    Rig rig{plain_settings(), {500, 0}};
    rig.camera.add_rail({.path = line_at(0), .range = 100});
    rig.walk_to({500, 400}, 3);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({500, 400}));
    EXPECT_LT(rig.worst_jolt(), 40);
}

TEST(Rails, TheNearestIsRidden) {
    Rig rig{plain_settings(), {500, 0}};
    for (const float y : {-90.0F, 40.0F, 120.0F}) {
        rig.camera.add_rail({.path = line_at(y)});
    }
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({500, 40}));
}

TEST(Scrolls, CanBeStartedReadStoppedAndReset) {
    Rig rig;
    Rail& rail = rig.camera.add_rail({.name = "flood", .path = line_at(0), .speed = 300, .manual = true});
    rig.run(1);
    EXPECT_FALSE(rail.scrolling());
    rig.camera.rail("flood").start();
    rig.run(3);
    rig.run(1, true);
    EXPECT_NEAR(rail.distance(), 900, 0.01F);
    rail.stop();
    rig.run(2);
    EXPECT_THAT(rail.position(), is_near({900, 0}));
    EXPECT_THAT(rig.center(), is_near({900, 0}));
    EXPECT_FALSE(shows(rig.camera.view(), rig.target->position));
    rail.reset();
    rig.run(3);
    EXPECT_EQ(rail.distance(), 0);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
}

TEST(Scrolls, StartWhenTheTargetComesNearAndLetGoAtTheEnd) {
    Rig rig{plain_settings(), {-500, 0}};
    const Rail& rail = rig.camera.add_rail({.path = line_at(0), .range = 100, .speed = 200});
    rig.walk_to({-110, 0}, 2);
    EXPECT_FALSE(rail.scrolling());
    rig.walk_to({900, 50}, 5);
    EXPECT_TRUE(rail.scrolling());
    rig.run(3);
    EXPECT_TRUE(rail.finished());
    EXPECT_THAT(rig.center(), is_near({900, 50}));
    EXPECT_LT(rig.worst_jolt(), 60);
}

TEST(Scrolls, GoOnRoundALoop) {
    Rail rail{{.path = Outline::box({{0, 0}, {100, 100}}), .speed = 100}};
    rail.start();
    rail.advance(std::nullopt, 5.5F);
    EXPECT_THAT(rail.position(), is_near({100, 50}));
    EXPECT_TRUE(rail.scrolling());
}

TEST(Rails, MistakesAreNamed) {
    using testing::HasSubstr;
    Camera camera;
    EXPECT_THAT(error_of([&] { camera.add_rail({}); }), HasSubstr("no length"));
    camera.add_rail({.name = "bridge", .path = line_at(0)});
    EXPECT_THAT(error_of([&] { camera.rail("brige"); }), HasSubstr("did you mean \"bridge\""));
    EXPECT_THAT(error_of([&] { camera.rail("bridge").start(); }), HasSubstr("give it a speed"));
}

TEST(Attractors, DrawTheViewOnlyWhileTheTargetIsNear) {
    Rig rig;
    rig.camera.add_attractor({.position = {500, -100}, .radius = 300, .strength = 0.75F});
    rig.run(1);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
    rig.walk_to({400, 0}, 3);
    rig.run(2);
    EXPECT_THAT(rig.center(), is_near({475, -75}));
    EXPECT_LT(rig.worst_jolt(), 40);
}

} // namespace
} // namespace hooke::test
