#include "fixtures.hpp"

#include <array>

namespace hooke::test {
namespace {

/// Each has its position at its feet.
std::vector<Shape> hero_shapes() {
    return {Shape::box({12, 22}, {0, -11}), Shape::circle(6, {0, -6}), Shape::capsule({12, 22}, {0, -11})};
}

class Character : public Physics {
protected:
    BodyId add_block(const Rect& area, Body type = Body::fixed, Collision collision = {}) {
        return world.create(
            {.type = type, .shape = Shape::box(area.size()), .position = area.center(), .collision = collision});
    }

    /// A row of 16 px blocks from x = 0, with their tops at `top`.
    void add_bricks(float top, Body type = Body::fixed) {
        for (int brick = 0; brick < 60; ++brick) {
            add_block(Rect::at({16 * brick, top}, {16, 16}), type);
        }
    }

    /// Steps, and returns how many crushes there were.
    template <class Action>
    std::size_t crushes_in(int ticks, Action each_tick) {
        std::size_t crushes = 0;
        for (int count = 0; count < ticks; ++count) {
            run(1, each_tick);
            crushes += world.crushes().size();
        }
        return crushes;
    }
};

TEST_F(Character, FallsFreelyBesideAWallThatItPushes) {
    add_block({{6, -100}, {50, 1000}});
    add_block({{-500, -100}, {-406, 1000}});
    const BodyId walker = add_walker({}, {});
    const BodyId steered = add_walker({-400, 0}, {});
    run(60, [&] {
        world.walk(walker, 170);
        world.set_velocity(steered, {-170, world.velocity(steered).y});
    });
    EXPECT_NEAR(world.position(walker).y, 457, 2);
    EXPECT_NEAR(world.position(steered).y, 457, 2);
}

TEST_F(Character, SlidesFreelyDownASlopeTooSteepToWalk) {
    for (const float angle : {55.0F, 70.0F, 85.0F}) {
        const BodyId slope = world.create({.shape = Shape::box({2000, 50}, {0, 25}), .angle = -angle});
        const BodyId box = add_walker({-6.5F, 0}, {.friction = 5});
        run(60, [&] { world.walk(box, 170); });
        EXPECT_NEAR(world.position(box).y, 457 * std::pow(direction(angle).y, 2.0F), 15) << angle;
        world.destroy(box);
        world.destroy(slope);
    }
}

TEST_F(Character, FindsNoFootingOnAWallOfSeparateBricks) {
    for (int brick = -5; brick < 40; ++brick) {
        add_block(Rect::at({6, 16 * brick}, {16, 16}));
    }
    for (const Shape& shape : hero_shapes()) {
        const BodyId body = world.create({.type = Body::dynamic, .shape = shape});
        run(60, [&] {
            ASSERT_FALSE(world.ground(body));
            world.walk(body, 170);
        });
        EXPECT_NEAR(world.position(body).y, 457, 2);
        world.destroy(body);
    }
}

TEST_F(Character, WalksUpASlopeOfSeparateBricks) {
    for (int brick = -5; brick < 40; ++brick) {
        const Vec2 corner = 16.0F * static_cast<float>(brick) * direction(-45);
        world.create({.shape = Shape::box({16, 16}, {8, 8}), .position = corner, .angle = -45});
    }
    for (const Shape& shape : hero_shapes()) {
        const BodyId body = world.create({.type = Body::dynamic, .shape = shape, .position = {0, -20}});
        run(30, [&] { world.walk(body, 0); });
        run(120, [&] { world.walk(body, 170); });
        EXPECT_NEAR(world.position(body).x, 340, 1);
        world.destroy(body);
    }
}

TEST_F(Character, RollsOverSeparateOneWayPlanksWithoutHopping) {
    for (int plank = 0; plank < 120; ++plank) {
        add_block(Rect::at({8 * plank, 0}, {8, 4}), Body::fixed, {.one_way = true});
    }
    const BodyId ball = world.create({.type = Body::dynamic,
                                      .shape = Shape::circle(6, {0, -6}),
                                      .position = {1, -57},
                                      .velocity = {900, 0},
                                      .collision = {.friction = 0}});
    run(60);
    EXPECT_THAT(world.position(ball), is_near({901, 0}, 0.5F));
}

TEST_F(Character, AnyShapeSlidesOverSeparateBricksAtAnySpeed) {
    add_bricks(0);
    for (const Shape& shape : hero_shapes()) {
        for (const float speed : {7.0F, 61.0F, 170.0F, -170.0F, 433.0F}) {
            const float start = speed > 0 ? 24.0F : 900.0F;
            const BodyId body = world.create(
                {.type = Body::dynamic, .shape = shape, .position = {start, -20}, .collision = {.friction = 0}});
            run(30);
            world.set_velocity(body, {speed, 0});
            run(120, [&] { ASSERT_NEAR(world.position(body).y, 0, 0.3F) << speed; });
            EXPECT_NEAR(world.position(body).x, start + 2 * speed, 1);
            world.destroy(body);
        }
    }
}

TEST_F(Character, WalksFromTheGroundOverKinematicBricksInALowCorridor) {
    add_ground({{-100, 0}, {0, 0}});
    add_bricks(0, Body::kinematic);
    add_bricks(-38);
    const BodyId box = add_walker({-50, 0}, {});
    run(300, [&] { world.walk(box, 170); });
    EXPECT_THAT(world.position(box), is_near({800, 0}, 1));
}

TEST_F(Character, SlidesAlongSeparateBricksThatItIsSteeredInto) {
    world.set_gravity({});
    add_bricks(-38);
    const BodyId box = add_walker({10, 5});
    run(300, [&] { world.set_velocity(box, {113, -113}); });
    EXPECT_THAT(world.position(box), is_near({575, 0}, 1));
}

TEST_F(Character, IsStoppedByABrickThatStandsProud) {
    add_bricks(0);
    add_block({{100, -2}, {116, 14}});
    const BodyId box = add_walker({24, 0});
    run(60, [&] { world.walk(box, 170); });
    EXPECT_THAT(world.position(box), is_near({94, 0}, 0.3F));
}

TEST_F(Character, LandsOnASlopeWithoutDrifting) {
    add_ground({{-400, 400}, {400, -400}});
    for (const float height : {20.0F, 75.0F, 133.0F, 300.0F}) {
        for (const float pace : {0.0F, 60.0F, -60.0F}) {
            const BodyId box = add_walker({0, -height}, {});
            run(90, [&] { world.walk(box, pace); });
            EXPECT_NEAR(world.position(box).x, 1.5F * pace, 0.05F) << height;
            EXPECT_TRUE(world.ground(box));
            world.destroy(box);
        }
    }
}

TEST_F(Character, JumpsOnTheSpotOnASlope) {
    add_ground({{-400, 450}, {400, -450}});
    for (const Shape& shape : hero_shapes()) {
        for (const float gravity : {300.0F, 1200.0F, 4000.0F}) {
            world.set_gravity({0, gravity});
            const BodyId body = world.create({.type = Body::dynamic, .shape = shape, .position = {0, -20}});
            run(600, [&] {
                world.walk(body, 0);
                if (world.ground(body)) {
                    world.set_velocity(body, {world.velocity(body).x, -380});
                }
            });
            EXPECT_NEAR(world.position(body).x, 0, 0.1F) << gravity;
            world.destroy(body);
        }
    }
}

TEST_F(Character, WalksAcrossAnyGravity) {
    for (const float angle : {30.0F, 135.0F, 180.0F, -70.0F}) {
        for (const float strength : {5.0F, 20'000.0F}) {
            world = {};
            world.set_gravity(rotated({0, strength}, angle));
            world.create({.shape = Shape::box({400, 50}, {0, 31}), .angle = angle});
            const BodyId ball = world.create({.type = Body::dynamic, .shape = Shape::circle(6)});
            run(60, [&] { world.walk(ball, 100); });
            const Vec2 along = direction(angle);
            EXPECT_THAT(world.position(ball), is_near(std::copysign(100.0F, along.x) * along, 0.5F)) << angle;
        }
    }
}

TEST_F(Character, WalksRightOnTheCeiling) {
    add_block({{-500, -50}, {500, -22}});
    const BodyId box = add_walker({});
    world.set_gravity({0, -900});
    run(60, [&] { world.walk(box, 100); });
    EXPECT_THAT(world.position(box), is_near({100, 0}, 0.2F));
    world.set_gravity({0, 900});
    world.set_gravity_scale(box, -1);
    run(60, [&] { world.walk(box, 100); });
    EXPECT_THAT(world.position(box), is_near({200, 0}, 0.2F));
    EXPECT_TRUE(world.ground(box));
}

TEST_F(Character, WalksRightRoundAPlanet) {
    world.create({.shape = Shape::circle(94)});
    const BodyId ball = world.create({.type = Body::dynamic, .shape = Shape::circle(6), .position = {0, -100}});
    run(270, [&] {
        world.set_gravity(-900.0F * normalized(world.position(ball)));
        world.walk(ball, 104.7F);
    });
    EXPECT_THAT(world.position(ball), is_near({-100, 0}, 3));
}

TEST_F(Character, APressPassesThroughItAndSaysSoOnce) {
    add_ground();
    for (const float speed : {3.0F, 120.0F, 1500.0F}) {
        const BodyId box = add_walker({}, {});
        const BodyId press = add_block({{-40, -123}, {40, -23}}, Body::kinematic);
        const int ticks = static_cast<int>(std::lround(25 / (speed * tick)));
        std::size_t crushes = 0;
        for (const float way : {1.0F, 0.0F, -1.0F}) {
            crushes += crushes_in(ticks, [&] {
                world.set_velocity(press, {0, way * speed});
                world.walk(box, 0);
                ASSERT_THAT(world.position(box), is_near({0, 0}, 0.4F)) << speed;
            });
        }
        EXPECT_EQ(crushes, 1U) << speed;
        world.destroy(box);
        world.destroy(press);
    }
}

TEST_F(Character, ALiftDoesNotPushItThroughTheCeiling) {
    add_block({{-100, -64}, {100, -60}});
    for (const bool one_way : {false, true}) {
        const BodyId lift = add_block({{-24, 0}, {24, 10}}, Body::kinematic, {.one_way = one_way});
        const BodyId box = add_walker({}, {});
        const std::size_t crushes = crushes_in(60, [&] {
            world.move_to(lift, world.position(lift) - Vec2{0, 1.5F}, 0);
            world.walk(box, 0);
            ASSERT_GT(world.bounds(box).min.y, -60.4F);
        });
        EXPECT_EQ(crushes, 1U);
        world.destroy(box);
        world.destroy(lift);
    }
}

TEST_F(Character, ARamDoesNotPushItThroughAWallWithACrate) {
    add_ground();
    add_block({{60, -100}, {62, 0}});
    const BodyId box = add_walker({40, 0}, {});
    add_walker({20, 0}, {});
    const BodyId ram = add_block({{-100, -40}, {0, -1}}, Body::kinematic);
    world.set_velocity(ram, {60, 0});
    EXPECT_EQ(crushes_in(70, [&] { ASSERT_LT(world.position(box).x, 54.5F); }), 2U);
}

TEST_F(Character, IsPushedUpARampAndNotCrushed) {
    add_ground({{-200, 0}, {20, 0}, {220, -200}});
    const BodyId box = add_walker({}, {});
    const BodyId ram = add_block({{-30, -300}, {-10, 0}}, Body::kinematic);
    world.set_velocity(ram, {60, 0});
    EXPECT_EQ(crushes_in(120, [&] { world.walk(box, 0); }), 0U);
    EXPECT_THAT(world.position(box), is_near({116, -102}, 1));
}

TEST_F(Character, IsNotCrushedByAPressThatStopsAtItsHeadOrInATightCabin) {
    const BodyId floor = add_block({{-40, 0}, {40, 10}}, Body::kinematic);
    const BodyId roof = add_block({{-40, -62}, {40, -52}}, Body::kinematic);
    const BodyId box = add_walker({}, {});
    world.set_velocity(roof, {0, 60});
    EXPECT_EQ(crushes_in(30, [&] { world.walk(box, 0); }), 0U);
    for (const float speed : {-90.0F, 90.0F}) {
        world.set_velocity(floor, {0, speed});
        world.set_velocity(roof, {0, speed});
        EXPECT_EQ(crushes_in(30, [&] { world.walk(box, 0); }), 0U);
    }
}

TEST_F(Character, RidesAPlatformThatIsMovedByItsPosition) {
    for (const Body type : {Body::kinematic, Body::fixed}) {
        const BodyId lift = add_block({{-24, 0}, {24, 10}}, type);
        const BodyId box = add_walker({}, {});
        for (const Vec2 step : {Vec2{1.5F, -2}, Vec2{-1.5F, 3}, Vec2{0, 0}, Vec2{0.01F, 0}}) {
            run(40, [&] {
                const Vec2 goal = world.position(lift) + step;
                world.move_to(lift, goal, 0);
                ASSERT_EQ(world.position(lift), goal);
                ASSERT_TRUE(world.ground(box));
                world.walk(box, 0);
            });
            EXPECT_THAT(world.position(box), is_near(world.position(lift) - Vec2{0, 5}, 0.1F));
        }
        const Vec2 rest = world.position(lift);
        run(5);
        EXPECT_EQ(world.position(lift), rest);
        world.destroy(box);
        world.destroy(lift);
    }
}

TEST_F(Character, AStackOfCratesStartsAndStopsWithItsPlatform) {
    for (const bool by_position : {false, true}) {
        const BodyId lift = add_block({{-24, 0}, {24, 10}}, by_position ? Body::fixed : Body::kinematic);
        const std::array crates{add_walker({}, {}), add_walker({0, -22}, {})};
        run(60);
        const Vec2 seat = world.position(crates[1]) - world.position(lift);
        for (const Vec2 velocity : {Vec2{200, -300}, Vec2{}, Vec2{-400, 250}, Vec2{}}) {
            run(20, [&] {
                if (by_position) {
                    world.move_to(lift, world.position(lift) + velocity * tick, 0);
                } else {
                    world.set_velocity(lift, velocity);
                }
            });
            EXPECT_THAT(world.position(crates[1]), is_near(world.position(lift) + seat, 0.1F));
        }
        for (const BodyId body : {lift, crates[0], crates[1]}) {
            world.destroy(body);
        }
    }
}

TEST_F(Character, CarriesALoadOnItsHead) {
    add_ground();
    const BodyId box = add_walker({}, {});
    const BodyId load = add_walker({0, -22}, {});
    run(120, [&] { world.walk(box, 20); });
    EXPECT_NEAR(world.position(load).x, world.position(box).x, 2);
}

} // namespace
} // namespace hooke::test
