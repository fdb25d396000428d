#include "fixtures.hpp"
#include "support/allocations.hpp"

#include <hooke/core/random.hpp>

namespace hooke::test {
namespace {

TEST_F(Physics, ABoxComesToRestExactlyOnTheGround) {
    add_ground();
    const BodyId box = add_walker({0, -100});
    run(90);
    EXPECT_THAT(world.position(box), is_near({0, 0}, 0.05F));
}

TEST_F(Physics, EveryKindOfShapeRestsOnTheGround) {
    add_ground();
    const Rect rect = Rect::around({}, {40, 20});
    Outline backwards = Outline::box(rect);
    std::ranges::reverse(backwards.points);
    for (const Shape& shape : {Shape::circle(10), Shape::capsule({12, 20}), Shape::capsule({40, 20}),
                               Shape::polygon(Outline::ellipse(rect)), Shape::polygon(backwards)}) {
        const BodyId body = world.create({.type = Body::dynamic, .shape = shape, .position = {0, -50}});
        run(60);
        EXPECT_NEAR(world.position(body).y, -10, 0.6F);
        EXPECT_TRUE(world.ground(body));
        world.destroy(body);
    }
}

TEST_F(Physics, ADestroyedBodysIdNamesNoOther) {
    const BodyId old = add_walker({});
    world.destroy(old);
    const BodyId next = add_walker({});
    world.destroy(old);
    EXPECT_FALSE(world.contains(old));
    EXPECT_TRUE(world.contains(next));
    EXPECT_FALSE(world.contains({}));
    EXPECT_THAT(error_of([&] { world.position(old); }), testing::HasSubstr("destroyed"));
}

TEST_F(TopDown, ImpulsesAndForcesAreDividedByMass) {
    const BodyId body = world.create({.type = Body::dynamic, .shape = Shape::circle(5), .dynamics = {.mass = 4}});
    world.apply_impulse(body, {400, 0});
    run(60, [&] { world.apply_force(body, {0, 200}); });
    EXPECT_THAT(world.velocity(body), is_near({100, 50}));
}

TEST_F(TopDown, SpinIsInDegreesClockwise) {
    const BodyId body = world.create({.type = Body::kinematic, .shape = Shape::box({20, 2}, {10, 0})});
    world.set_spin(body, 90);
    run(60);
    EXPECT_NEAR(world.angle(body), 90, 0.01F);
    EXPECT_THAT(world.bounds(body).center(), is_near({0, 10}));
}

TEST_F(Physics, ASleeperFallsWhenItsGroundIsMovedOrDestroyed) {
    const BodyId upper = world.create({.shape = Shape::box({100, 10}, {0, 5})});
    const BodyId lower = world.create({.shape = Shape::box({100, 10}, {0, 55})});
    const BodyId box = add_walker({});
    run(90);
    EXPECT_TRUE(world.moves().empty());
    world.teleport(upper, {500, 0}, 0);
    run(90);
    EXPECT_NEAR(world.position(box).y, 50, 0.1F);
    world.destroy(lower);
    run(30);
    EXPECT_GT(world.position(box).y, 100);
}

TEST_F(Physics, MovesListWhatMovedWithItsTag) {
    add_ground();
    const BodyId box = add_walker({0, -100});
    run(1);
    ASSERT_EQ(world.moves().size(), 1);
    EXPECT_EQ(world.moves()[0].tag, 2);
    EXPECT_EQ(world.moves()[0].position, world.position(box));
}

TEST_F(TopDown, AFastTurningCarBouncesOffAPolylineFromEitherSide) {
    world.create({.shape = Shape::polygon({.points = {{0, -900}, {0, -10}, {5, 30}, {0, 900}}, .closed = false})});
    Random random{1};
    for (int trial = 0; trial < 100; ++trial) {
        const float side = trial % 2 == 0 ? 1.0F : -1.0F;
        const BodyId car = world.create({.type = Body::dynamic,
                                         .shape = Shape::box({30, 16}),
                                         .position = {side * 100, random.between(-50, 50)},
                                         .angle = random.between(0, 360),
                                         .velocity = {-side * random.between(400, 3500), 0},
                                         .collision = {.bounce = 0.5F},
                                         .dynamics = {.turns = true}});
        EXPECT_FALSE(run(25).empty());
        EXPECT_GT(world.position(car).x * side, 0) << trial;
        world.destroy(car);
    }
}

TEST_F(TopDown, TheEndOfAPolylineStopsWhatMeetsItHeadOn) {
    world.create({.shape = Shape::polygon({.points = {{0, 0}, {100, 0}}, .closed = false})});
    for (const Shape& shape : {Shape::box({16, 16}), Shape::circle(8)}) {
        const BodyId body = world.create({.type = Body::dynamic, .shape = shape, .position = {-50, 0}});
        run(60, [&] { world.set_velocity(body, {100, 0}); });
        EXPECT_NEAR(world.position(body).x, -8, 0.5F);
        world.destroy(body);
    }
}

TEST_F(TopDown, ABulletDoesNotPassThroughADynamicBody) {
    const BodyId target = world.create({.type = Body::dynamic, .shape = Shape::box({4, 40}), .position = {125, 0}});
    world.create(
        {.type = Body::dynamic, .shape = Shape::circle(1), .velocity = {3000, 0}, .dynamics = {.bullet = true}});
    run(4);
    EXPECT_NEAR(world.velocity(target).x, 1500, 1);
}

TEST_F(Physics, GroundIsSolidAllAlongAHugeTerrain) {
    std::vector<Vec2> surface;
    surface.reserve(10000);
    for (int index = 0; index < 10000; ++index) {
        surface.emplace_back(index * 8, index % 2);
    }
    add_ground(surface);
    const BodyId box = add_walker({});
    for (const float x : {50.0F, 40000.0F, 78992.0F}) {
        world.teleport(box, {x, -600}, 0);
        world.set_velocity(box, {0, 3800});
        run(30);
        EXPECT_NEAR(world.position(box).y, 0, 0.3F);
    }
}

TEST_F(Physics, ASteadyStepAllocatesNothing) {
    add_ground();
    world.create({.shape = Shape::circle(8), .position = {60, -8}, .collision = {.sensor = true}});
    const BodyId walker = add_walker({});
    run(1);
    EXPECT_EQ(allocations_in([&] {
                  for (int count = 0; count < 200; ++count) {
                      world.walk(walker, 170);
                      world.step(tick);
                      world.raycast({0, -9}, {9, 9});
                  }
              }),
              0);
}

TEST_F(TopDown, SlowThingsKeepMovingAndTurning) {
    const BodyId lift = world.create({.type = Body::kinematic, .shape = Shape::box({8, 8}), .velocity = {0.1F, 0}});
    const BodyId wheel = world.create({.type = Body::kinematic, .shape = Shape::box({8, 8})});
    const BodyId rock = world.create({.type = Body::dynamic,
                                      .shape = Shape::circle(4),
                                      .position = {0, 50},
                                      .velocity = {0.2F, 0},
                                      .dynamics = {.turns = true}});
    world.set_spin(wheel, 1.5F);
    world.set_spin(rock, 1);
    run(600);
    EXPECT_NEAR(world.position(lift).x, 1, 0.01F);
    EXPECT_NEAR(world.angle(wheel), 15, 0.01F);
    EXPECT_NEAR(world.position(rock).x, 2, 0.01F);
    EXPECT_NEAR(world.angle(rock), 10, 0.01F);
}

TEST_F(TopDown, ASlowBallBounces) {
    world.create({.shape = Shape::box({10, 100}), .position = {10, 0}});
    const BodyId ball = world.create(
        {.type = Body::dynamic, .shape = Shape::circle(4), .velocity = {2, 0}, .collision = {.bounce = 1}});
    run(120);
    EXPECT_THAT(world.velocity(ball), is_near({-2, 0}));
}

TEST_F(Physics, ASlowPerfectBallKeepsItsHeight) {
    add_ground();
    for (const float gravity : {5.0F, 30.0F, 100.0F}) {
        world.set_gravity({0, gravity});
        const BodyId ball = world.create(
            {.type = Body::dynamic, .shape = Shape::circle(4), .position = {0, -8}, .collision = {.bounce = 1}});
        run(900);
        float height = 0;
        run(300, [&] { height = std::max(height, -world.bounds(ball).max.y); });
        EXPECT_NEAR(height, 4, 0.5F) << gravity;
        world.destroy(ball);
    }
}

TEST_F(Physics, ABouncingBallComesToRestUnderAnyGravity) {
    add_ground();
    for (const float gravity : {100.0F, 900.0F, 4000.0F}) {
        for (const float bounce : {0.6F, 0.8F}) {
            world.set_gravity({0, gravity});
            const BodyId ball = world.create({.type = Body::dynamic,
                                              .shape = Shape::circle(4),
                                              .position = {0, -40},
                                              .collision = {.bounce = bounce}});
            run(1200);
            EXPECT_TRUE(world.moves().empty()) << gravity;
            world.destroy(ball);
        }
    }
}

TEST_F(TopDown, AVeryFastBodyKeepsItsSpeedAndStopsAtAThinWall) {
    world.create({.shape = Shape::box({1, 100}), .position = {1000, 0}});
    const BodyId shot = world.create({.type = Body::dynamic, .shape = Shape::circle(2), .velocity = {18'000, 0}});
    const BodyId box = add_walker({0, 100});
    run(3, [&] { world.apply_force(box, {600, 0}); });
    EXPECT_NEAR(world.position(shot).x, 900, 0.1F);
    EXPECT_NEAR(world.velocity(box).x, 30, 0.01F);
    run(3);
    EXPECT_NEAR(world.position(shot).x, 997.5F, 0.5F);
}

TEST_F(Physics, AnEndlessFallLevelsOff) {
    const BodyId box = add_walker({});
    run(600);
    EXPECT_NEAR(world.velocity(box).y, 3840, 1);
}

} // namespace
} // namespace hooke::test
