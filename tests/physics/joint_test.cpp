#include "fixtures.hpp"

#include <cmath>

namespace hooke::test {
namespace {

struct Jointed : Physics {
    BodyId add_plank(Vec2 position, float mass = 1) {
        return world.create({.type = Body::dynamic,
                             .shape = Shape::box({100, 8}),
                             .position = position,
                             .dynamics = {.mass = mass, .turns = true}});
    }
};

TEST_F(Jointed, AHingeSwingsAboutItsPivotAsFarAsItsLimit) {
    const BodyId plank = add_plank({50, 0});
    const JointId hinge = world.join(plank, {}, HingeJoint{.pivot = Vec2{0, 0}, .limits = JointLimits{0, 30}});
    run(120);
    EXPECT_NEAR(world.joint_position(hinge), 30, 2.1F);
    EXPECT_THAT(world.position(plank), is_near(50.0F * direction(world.angle(plank)), 0.3F));
}

TEST_F(Jointed, AMotorLiftsAnyMassUntilItIsReleased) {
    for (const float mass : {0.1F, 500.0F}) {
        const BodyId plank = add_plank({50, mass}, mass);
        const JointId hinge = world.join(plank, {}, HingeJoint{.pivot = Vec2{0, mass}, .motor = Motor{-45}});
        run(60);
        EXPECT_NEAR(world.angle(plank), -45, 1);
        world.set_motor(hinge, std::nullopt);
        run(30);
        EXPECT_GT(world.angle(plank), 0);
    }
}

TEST_F(Jointed, ARopeIsSlackUntilItIsTautAndCanBeWoundIn) {
    const BodyId weight = add_walker({0, 10});
    const JointId rope = world.join(weight, {}, RopeJoint{.anchor = Vec2{0, 0}, .length = 80});
    run(10);
    EXPECT_NEAR(world.velocity(weight).y, 150, 0.1F);
    run(200);
    EXPECT_NEAR(world.position(weight).y, 80, 0.3F);
    world.set_length(rope, 40);
    run(60);
    EXPECT_NEAR(world.position(weight).y, 40, 0.3F);
}

TEST_F(Jointed, WhatHangsFromTheGroundStillLandsOnIt) {
    const BodyId weight = add_walker({0, -50});
    world.join(weight, add_ground(), RopeJoint{.anchor = Vec2{0, -60}, .length = 200});
    run(60);
    EXPECT_NEAR(world.position(weight).y, 0, 0.5F);
}

TEST_F(Jointed, ASpringSagsByItsFrequency) {
    const BodyId weight = add_plank({0, 50}, 7);
    world.join(weight, {}, SpringJoint{.anchor = Vec2{0, 0}, .frequency = 1, .damping = 1});
    run(240);
    EXPECT_NEAR(world.position(weight).y, 50 + 900 / std::pow(glm::radians(360.0F), 2.0F), 0.3F);
}

TEST_F(Jointed, ASliderKeepsToItsLineAndItsLimits) {
    const BodyId piston = add_plank({0, 0});
    const JointId slider = world.join(piston, {}, SliderJoint{.axis = {3, 4}, .limits = JointLimits{-20, 50}});
    run(60);
    EXPECT_THAT(world.position(piston), is_near({30, 40}, 0.3F));
    world.set_motor(slider, Motor{-60});
    run(30);
    EXPECT_NEAR(world.joint_position(slider), 20, 1);
}

TEST_F(Jointed, WeldedBodiesMoveAsOneAndCollideOnlyOnceParted) {
    world.set_gravity({});
    const BodyId first = add_plank({0, 0});
    const BodyId second = add_plank({90, 0});
    const JointId weld = world.join(first, second, WeldJoint{});
    world.apply_impulse(first, {120, 0});
    EXPECT_THAT(run(60), testing::IsEmpty());
    EXPECT_THAT(world.position(second), is_near({150, 0}, 0.1F));
    world.destroy_joint(weld);
    EXPECT_FALSE(world.has_joint(weld));
    EXPECT_THAT(run(1), testing::ElementsAre(begins()));
}

TEST_F(Jointed, AWalkerTipsASeeSaw) {
    const BodyId plank = add_plank({0, 0}, 4);
    world.join(plank, {}, HingeJoint{.limits = JointLimits{-15, 15}});
    const BodyId walker = add_walker({35, -4});
    run(90, [&] { world.walk(walker, 0); });
    EXPECT_NEAR(world.angle(plank), 15, 2.1F);
    EXPECT_TRUE(world.ground(walker));
}

TEST_F(Jointed, WhatSleepsOnARopeFollowsItsPostAndFallsWhenThatGoes) {
    const BodyId post = world.create({.shape = Shape::circle(2), .collision = {.sensor = true}});
    const BodyId weight = add_walker({0, 200});
    const JointId rope = world.join(weight, post, RopeJoint{});
    run(120);
    world.teleport(post, {0, -50}, 0);
    run(120);
    EXPECT_NEAR(world.position(weight).y, 150, 0.3F);
    world.destroy(post);
    EXPECT_FALSE(world.has_joint(rope));
    run(30);
    EXPECT_GT(world.position(weight).y, 250);
}

TEST_F(Jointed, JointsThatCouldNotWorkAreRefused) {
    const BodyId plank = add_plank({0, 0});
    const auto refusal = [&](BodyId body, const JointDef& def) { return error_of([&] { world.join(body, {}, def); }); };
    EXPECT_THAT(refusal(add_walker({}), HingeJoint{}), testing::HasSubstr(".turns"));
    EXPECT_THAT(refusal(add_ground(), WeldJoint{}), testing::HasSubstr("dynamic"));
    EXPECT_THAT(refusal(plank, RopeJoint{}), testing::HasSubstr(".anchor"));
    EXPECT_THAT(refusal(plank, SliderJoint{.axis = {}}), testing::HasSubstr("axis"));
    EXPECT_THAT(refusal(plank, HingeJoint{.limits = JointLimits{5, -5}}), testing::HasSubstr("high limit"));
    EXPECT_THAT(refusal(plank, SpringJoint{.anchor = Vec2{}, .frequency = 0}), testing::HasSubstr("frequency"));
    EXPECT_THROW(world.join(plank, plank, WeldJoint{}), Error);
    const JointId weld = world.join(plank, {}, WeldJoint{});
    EXPECT_THROW(world.set_motor(weld, Motor{}), Error);
    EXPECT_THROW(world.set_length(weld, 1), Error);
    EXPECT_THROW(world.joint_position({}), Error);
}

} // namespace
} // namespace hooke::test
