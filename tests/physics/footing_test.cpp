#include "fixtures.hpp"

namespace hooke::test {
namespace {

class Footing : public Physics {
protected:
    BodyId add_ledge(float top) {
        const Outline ledge = Outline::box({{-50, top}, {50, top + 16}});
        return world.create({.shape = Shape::terrain({ledge}), .collision = {.one_way = true}});
    }

    BodyId add_lift(Vec2 velocity) {
        return world.create({.type = Body::kinematic,
                             .shape = Shape::box({48, 10}, {0, 5}),
                             .velocity = velocity,
                             .collision = {.one_way = true}});
    }
};

TEST_F(Footing, TheGroundIsGoneTheMomentThatABodyJumps) {
    const BodyId ground = add_ground();
    const BodyId box = add_walker({});
    run(5, [&] { world.walk(box, 0); });
    EXPECT_EQ(world.ground(box).value().body, ground);
    world.set_velocity(box, {0, -200});
    EXPECT_FALSE(world.ground(box));
}

TEST_F(Footing, AWallIsNotGround) {
    add_ground({{-100, 400}, {6, 400}, {6, -100}, {100, -100}});
    const BodyId box = add_walker({});
    run(20, [&] {
        world.walk(box, 100);
        EXPECT_FALSE(world.ground(box));
    });
    EXPECT_GT(world.position(box).y, 45);
}

TEST_F(Footing, AWalkerNeverLeavesRollingGround) {
    add_ground({{-100, 0}, {32, 0}, {64, -32}, {96, 0}, {128, -16}, {160, -16}, {192, 16}, {224, 0}, {500, 0}});
    const BodyId box = add_walker({});
    for (const float speed : {170.0F, -170.0F}) {
        run(100, [&] {
            world.walk(box, speed);
            EXPECT_TRUE(world.ground(box)) << world.position(box).x;
        });
        EXPECT_NEAR(world.position(box).x, speed > 0 ? 283 : 0, 10);
    }
}

TEST_F(Footing, AWalkerStandsStillOnASlope) {
    add_ground({{-100, 100}, {100, -100}});
    const BodyId box = add_walker({0, -6.5F});
    run(5, [&] { world.walk(box, 0); });
    const Vec2 start = world.position(box);
    run(120, [&] { world.walk(box, 0); });
    EXPECT_THAT(world.position(box), is_near(start));
    EXPECT_THAT(world.ground(box).value().normal, is_near(direction(-135)));
}

TEST_F(Footing, AWalkerCannotClimbASteepSlope) {
    add_ground({{-100, 0}, {20, 0}, {70, -100}});
    const BodyId box = add_walker({});
    run(60, [&] {
        world.walk(box, 170);
        EXPECT_GT(world.position(box).y, -0.5F);
    });
    EXPECT_NEAR(world.position(box).x, 14, 0.5F);
}

TEST_F(Footing, AWalkerIsNotPulledDownOffALedge) {
    add_ground({{-100, 0}, {20, 0}, {20, 16}, {200, 16}});
    const BodyId box = add_walker({});
    float last_y = 0;
    run(30, [&] {
        world.walk(box, 170);
        EXPECT_LT(world.position(box).y - last_y, 3);
        last_y = world.position(box).y;
    });
    EXPECT_NEAR(last_y, 16, 0.1F);
}

TEST_F(Footing, AWalkerRidesALiftThatTurnsBack) {
    const BodyId lift = add_lift({});
    const BodyId box = add_walker({});
    for (const Vec2 velocity : {Vec2{0, 0}, Vec2{80, -120}, Vec2{-80, 120}, Vec2{0, -60}}) {
        run(40, [&] {
            world.set_velocity(lift, velocity);
            EXPECT_THAT(world.ground(box).value().velocity, is_near(velocity));
            world.walk(box, 0);
        });
        EXPECT_THAT(world.position(box), is_near(world.position(lift), 0.1F));
    }
}

TEST_F(Footing, AOneWayLedgeLetsABodyUpAndHoldsItThere) {
    add_ledge(-40);
    const BodyId box = add_walker({});
    world.set_velocity(box, {0, -320});
    EXPECT_THAT(run(60), testing::ElementsAre(begins()));
    EXPECT_NEAR(world.position(box).y, -40, 0.1F);
    EXPECT_TRUE(world.ground(box).value().one_way);
}

TEST_F(Footing, AJumpThatFallsShortOfAOneWayLedgeIsNotLiftedOntoIt) {
    add_ground();
    add_ledge(-40);
    const BodyId box = add_walker({});
    world.set_velocity(box, {0, -260});
    run(60);
    EXPECT_NEAR(world.position(box).y, 0, 0.1F);
}

TEST_F(Footing, AOneWayLedgeIsNoWall) {
    add_ground();
    add_ledge(-16);
    const BodyId box = add_walker({-100, 0});
    run(120, [&] { world.walk(box, 100); });
    EXPECT_THAT(world.position(box), is_near({100, 0}, 0.1F));
}

TEST_F(Footing, ADropGoesThroughOneLedgeAndLandsOnTheNext) {
    add_ledge(0);
    add_ledge(20);
    const BodyId box = add_walker({});
    run(60);
    EXPECT_TRUE(world.drop_through(box));
    run(60, [&] { world.walk(box, 0); });
    EXPECT_NEAR(world.position(box).y, 20, 0.1F);
}

TEST_F(Footing, ADropGoesThroughASinkingLift) {
    const BodyId lift = add_lift({0, 100});
    const BodyId box = add_walker({});
    run(30, [&] { world.walk(box, 0); });
    EXPECT_TRUE(world.drop_through(box));
    run(30, [&] { world.walk(box, 0); });
    EXPECT_GT(world.position(box).y, world.position(lift).y + 50);
}

TEST_F(Footing, ThereIsNoDropThroughSolidGround) {
    add_ground();
    const BodyId box = add_walker({});
    run(5);
    EXPECT_FALSE(world.drop_through(box));
}

} // namespace
} // namespace hooke::test
