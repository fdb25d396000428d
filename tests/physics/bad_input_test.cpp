#include "fixtures.hpp"

#include <hooke/core/random.hpp>

#include <array>
#include <limits>

namespace hooke::test {
namespace {

using testing::HasSubstr;

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

TEST_F(Physics, NumbersThatAreNotFiniteAreRefusedByName) {
    const BodyId box = add_walker({});
    EXPECT_THAT(error_of([&] { world.set_velocity(box, {not_a_number, 0}); }), HasSubstr("velocity"));
    EXPECT_THAT(error_of([&] { world.teleport(box, {}, not_a_number); }), HasSubstr("angle"));
    EXPECT_THAT(error_of([&] { world.raycast({}, {0, not_a_number}); }), HasSubstr("ray"));
    EXPECT_THAT(error_of([&] { world.step(not_a_number); }), HasSubstr("step"));
    EXPECT_EQ(world.position(box), Vec2(0, 0));
}

TEST_F(Physics, ShapesThatABodyCannotHaveAreRefused) {
    const auto refusal = [&](Shape shape) {
        return error_of([&] { world.create({.type = Body::dynamic, .shape = shape}); });
    };
    EXPECT_THAT(refusal({}), HasSubstr("no shape"));
    EXPECT_THAT(refusal(Shape::box({0, 10})), HasSubstr("width"));
    EXPECT_THAT(refusal(Shape::circle(1.0e6F)), HasSubstr("4096"));
    EXPECT_THAT(refusal(Shape::polygon({.points = {{0, 0}, {5, 5}, {9, 9}}})), HasSubstr("no area"));
    EXPECT_THAT(refusal(Shape::polygon({.points = {{0, 0}, {9, 9}, {18, 0}, {9, 30}}})), HasSubstr("convex"));
}

TEST_F(Physics, RepeatedPointsInTerrainAreCleanedAway) {
    add_ground({{-50, 0}, {-50, 0}, {0, 0}, {0.01F, 0}, {50, 0}});
    world.create({.shape = Shape::terrain({{}, {.points = {{1, 1}}}})});
    const BodyId box = add_walker({0, -20});
    run(40);
    EXPECT_NEAR(world.position(box).y, 0, 0.1F);
}

TEST_F(Physics, ARayOrASweepOfNoLengthHitsNothing) {
    add_ground();
    EXPECT_FALSE(world.raycast({5, -1}, {5, -1}));
    EXPECT_FALSE(world.sweep(add_walker({}), {}, {}));
}

TEST_F(Physics, AFixedBodyRefusesAVelocity) {
    EXPECT_THAT(error_of([&] { world.set_velocity(add_ground(), {1, 0}); }), HasSubstr("fixed body cannot move"));
}

class Mischief {
public:
    explicit Mischief(std::uint32_t seed) : random_{seed} {}

    void act(World& world, std::vector<BodyId>& bodies) {
        const BodyId body = bodies[static_cast<std::size_t>(random_.below(static_cast<int>(bodies.size())))];
        switch (random_.below(12)) {
        case 0: world.destroy(body); break;
        case 1: world.teleport(body, point(), number()); break;
        case 2: world.set_velocity(body, point()); break;
        case 3: world.set_spin(body, number()); break;
        case 4: world.apply_impulse(body, point()); break;
        case 5: world.walk(body, number()); break;
        case 6: world.set_gravity(point()); break;
        case 7: world.raycast(point(), point()); break;
        case 8: world.sweep(body, point(), point()); break;
        case 9: world.step(random_.chance(0.8F) ? tick : number()); break;
        default: bodies.push_back(world.create(def()));
        }
    }

private:
    float number() {
        constexpr std::array odd{0.0F, 1.0e-30F, 1.0e-3F, 0.2F, 1.0F, 4000.0F, 9.0e5F, 9.0e6F, 1.0e30F, not_a_number};
        return random_.chance(0.8F) ? random_.between(-20, 60) : odd.at(static_cast<std::size_t>(random_.below(10)));
    }

    Vec2 point() { return {number(), number()}; }

    Shape shape() {
        Outline outline{.closed = random_.chance(0.8F)};
        std::generate_n(std::back_inserter(outline.points), random_.below(6), [this] { return point(); });
        const Rect rect{point(), point()};
        switch (random_.below(4)) {
        case 0: return Shape::box(rect.max, rect.min);
        case 1: return Shape::capsule(rect.max, rect.min);
        case 2: return Shape::polygon(outline);
        default: return Shape::terrain({outline});
        }
    }

    BodyDef def() {
        return {.type = random_.chance(0.5F) ? Body::dynamic : static_cast<Body>(random_.below(3)),
                .shape = shape(),
                .position = point(),
                .collision = {.sensor = random_.chance(0.2F), .one_way = random_.chance(0.2F)},
                .dynamics = {.mass = number(), .turns = random_.chance(0.5F), .bullet = random_.chance(0.2F)}};
    }

    Random random_;
};

TEST(PhysicsMischief, NoSequenceOfCallsAbortsOrLosesABody) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        World world;
        Mischief mischief{seed};
        std::vector<BodyId> bodies{BodyId{}};
        for (int call = 0; call < 300; ++call) {
            error_of([&] { mischief.act(world, bodies); });
        }
        for (const BodyId body : bodies) {
            ASSERT_TRUE(!world.contains(body) || is_finite(world.position(body))) << seed;
        }
    }
}

} // namespace
} // namespace hooke::test
