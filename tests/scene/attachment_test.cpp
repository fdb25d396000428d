#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <limits>

namespace hooke::test {
namespace {

struct AttachmentTest : testing::Test, TestGame {
    Entity hero = scene.spawn({.kind = "hero", .sprite = "red.png", .velocity = {120, 0}, .body = Body::dynamic});
    Entity sword =
        scene.spawn({.kind = "sword", .sprite = "green.png", .body = Body::fixed, .collision = {.sensor = true}});

    void SetUp() override { sword.attach_to(hero, {.offset = {12, -2}}); }

    Vec2 drawn_gap(float alpha) {
        Vec2 gap{};
        scene.on_draw = [&](Canvas&) { gap = sword.drawn_position() - hero.drawn_position(); };
        picture(alpha);
        return gap;
    }
};

TEST_F(AttachmentTest, ItKeepsItsPlaceInEveryTickAndFrame) {
    EXPECT_THAT(sword.position(), is_near({12, -2}));
    tick(10);
    EXPECT_THAT(sword.position() - hero.position(), is_near({12, -2}));
    EXPECT_THAT(drawn_gap(0.5F), is_near({12, -2}));
}

TEST_F(AttachmentTest, ItChangesSidesAtOnceWhenItsParentFlips) {
    sword.attach_to(hero, {.offset = {12, -2}, .angle = 30});
    tick(3);
    scene.on_update = [&](float) {
        hero.set_style({.flip_x = true});
        sword.set_style({.tint = red});
    };
    tick();
    EXPECT_THAT(sword.position() - hero.position(), is_near({-12, -2}));
    EXPECT_NEAR(sword.angle(), -30, 0.01F);
    EXPECT_THAT(drawn_gap(0.25F), is_near({-12, -2}));
    tick();
    EXPECT_TRUE(sword.style().flip_x);
}

TEST_F(AttachmentTest, AChainTurnsAndTeleportsAsOne) {
    const Entity lamp = scene.spawn({});
    const Entity arm = scene.spawn({});
    lamp.attach_to(arm, {.offset = {10, 0}});
    arm.attach_to(sword, {.offset = {0, 5}, .angle = 90});
    scene.on_update = [&](float) { hero.teleport({500, 0}); };
    tick();
    EXPECT_THAT(lamp.position(), is_near({512, 13}));
    EXPECT_THAT(drawn_gap(0.5F), is_near({12, -2}));
}

TEST_F(AttachmentTest, ItTouchesWhatIsFixedButNeverItsParent) {
    scene.spawn({.kind = "block", .sprite = "green.png", .position = {60, 0}, .body = Body::fixed});
    int blows = 0;
    scene.on_enter(sword, "block", [&] { ++blows; });
    scene.on_enter(sword, hero, [] { ADD_FAILURE(); });
    tick(30);
    EXPECT_EQ(blows, 1);
    sword.set_shape_enabled(false);
    tick(2);
    sword.set_shape_enabled(true);
    tick();
    EXPECT_EQ(blows, 2);
}

TEST_F(AttachmentTest, ASolidOneDoesNotPushItsParent) {
    scene.spawn({.sprite = "green.png", .body = Body::kinematic}).attach_to(hero, {.offset = {-4, 0}});
    tick(60);
    EXPECT_THAT(hero.position(), is_near({120, 0}));
}

TEST_F(AttachmentTest, NoPartOfOneWholeMeetsAnotherUntilItIsDetached) {
    const Entity arm = scene.spawn({});
    const Entity shield = scene.spawn({.sprite = "green.png", .body = Body::kinematic});
    shield.attach_to(arm);
    arm.attach_to(hero, {.offset = {6, 0}});
    int blows = 0;
    scene.on_enter(sword, shield, [&] { ++blows; });
    tick(60);
    EXPECT_THAT(hero.position(), is_near({120, 0}));
    EXPECT_EQ(blows, 0);
    arm.detach();
    tick(2);
    EXPECT_EQ(blows, 1);
}

TEST_F(AttachmentTest, ASolidOneCarriesItsRiders) {
    scene.set_gravity({0, 900});
    hero.destroy();
    const Entity crane = scene.spawn({.sprite = "red.png", .position = {0, 200}, .body = Body::kinematic});
    scene.spawn({.body = Body::kinematic, .shape = Shape::box({64, 8})}).attach_to(crane, {.offset = {0, 50}});
    const Entity rider = scene.spawn({.sprite = "red.png", .position = {0, 238}, .body = Body::dynamic});
    scene.on_update = [&](float) { rider.walk(0); };
    tick(10);
    crane.set_velocity({60, -30});
    tick(120);
    EXPECT_THAT(rider.position() - crane.position(), is_near({0, 38}, 1.5F));
    EXPECT_TRUE(rider.on_ground());
}

TEST_F(AttachmentTest, ItEndsWithItsParentUnlessDetached) {
    const Entity lamp = scene.spawn({});
    lamp.attach_to(hero);
    EXPECT_EQ(lamp.parent(), hero);
    tick(30);
    lamp.detach();
    tick(30);
    hero.destroy();
    EXPECT_FALSE(sword.alive());
    tick(3);
    EXPECT_THAT(lamp.position(), is_near({60, 0}));
    EXPECT_EQ(lamp.parent(), Entity{});
}

TEST_F(AttachmentTest, WhatCouldNotFollowIsRefused) {
    const Entity lamp = scene.spawn({});
    lamp.attach_to(sword);
    EXPECT_THAT(error_of([&] { sword.attach_to(lamp); }), testing::HasSubstr("itself"));
    EXPECT_THAT(error_of([&] { hero.attach_to(scene.spawn({})); }), testing::HasSubstr("WeldJoint"));
    EXPECT_THAT(error_of([&] { sword.set_body_type(Body::dynamic); }), testing::HasSubstr("detach"));
    EXPECT_THROW(lamp.attach_to(Entity{}), Error);
    EXPECT_THROW(lamp.attach_to(hero, {.angle = std::numeric_limits<float>::infinity()}), Error);
    EXPECT_EQ(lamp.parent(), sword);
}

TEST_F(AttachmentTest, AMotorHoldsABodyUpUntilItIsReleased) {
    scene.set_gravity({0, 900});
    const Entity lift = scene.spawn({.sprite = "green.png", .position = {-100, 0}, .body = Body::dynamic});
    const Joint rail = scene.join(lift, SliderJoint{.axis = {0, 1}, .motor = Motor{}});
    tick(90);
    EXPECT_NEAR(rail.position(), 0, 0.1F);
    rail.release_motor();
    tick(30);
    EXPECT_NEAR(lift.velocity().y, 450, 1);
}

TEST_F(AttachmentTest, AJointEndsWithEitherEntity) {
    const Entity post = scene.spawn({.sprite = "green.png", .position = {-40, 0}, .body = Body::fixed});
    const Joint leash = scene.join(hero, post, RopeJoint{.length = 60});
    tick(60);
    EXPECT_NEAR(leash.position(), 60, 0.5F);
    post.destroy();
    tick();
    EXPECT_FALSE(leash.alive());
    leash.destroy();
    EXPECT_THAT(error_of([&] { leash.set_length(5); }), testing::HasSubstr("alive()"));
    EXPECT_FALSE(Joint{}.alive());
    EXPECT_THAT(error_of([&] { scene.join(hero, scene.spawn({}), WeldJoint{}); }), testing::HasSubstr(".body"));
}

} // namespace
} // namespace hooke::test
