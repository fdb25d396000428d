#include "fixtures.hpp"

namespace hooke::test {
namespace {

// A walker asleep on a block, 100 px above the ground.
struct Changing : Physics {
    BodyId ground = add_ground();
    BodyId block = world.create({.shape = Shape::box({32, 16}), .position = {0, -92}});
    BodyId walker = add_walker({0, -100});

    void SetUp() override { run(120); }
    float feet() const { return world.position(walker).y; }
};

TEST_F(Changing, ABodyThatIsOffHoldsNothingUpAndIsNotFound) {
    world.set_enabled(block, false);
    EXPECT_EQ(world.raycast({10, -150}, {10, 50})->body, ground);
    EXPECT_THAT(run(60), testing::ElementsAre(ends(), begins()));
    EXPECT_NEAR(feet(), 0, 0.5F);
    world.set_enabled(block, true);
    world.teleport(walker, {0, -120}, 0);
    run(60);
    EXPECT_NEAR(feet(), -100, 0.5F);
}

TEST_F(Changing, ABodyThatIsOffWaitsWithItsVelocity) {
    world.set_velocity(walker, {0, -300});
    world.set_enabled(walker, false);
    EXPECT_THAT(run(60, [&] { world.walk(walker, 50); }), testing::ElementsAre(ends()));
    EXPECT_THAT(world.position(walker), is_near({0, -100}, 0.5F));
    world.set_enabled(walker, true);
    run(1);
    EXPECT_THAT(world.velocity(walker), is_near({0, -285}));
    world.set_enabled(walker, false);
    world.destroy(walker);
    run(1);
}

TEST_F(Changing, ABodyWhoseShapeIsOffFallsThroughAllUntilItIsOn) {
    world.set_shape_enabled(walker, false);
    EXPECT_FALSE(world.ground(walker));
    EXPECT_THAT(run(20), testing::ElementsAre(ends()));
    world.set_shape_enabled(walker, true);
    run(60);
    EXPECT_NEAR(feet(), 0, 0.5F);
}

TEST_F(Changing, ANewShapeKeepsTheTouchesThatStillHoldAndTheVelocity) {
    world.set_velocity(walker, {6, 0});
    world.set_shape(walker, Shape::box({12, 10}, {0, -5}));
    EXPECT_THAT(run(30), testing::IsEmpty());
    EXPECT_NEAR(world.bounds(walker).size().y, 10, 0.01F);
    EXPECT_THAT(world.position(walker), is_near({3, -100}, 0.5F));
    world.set_shape(block, Shape::box({32, 4}));
    run(60);
    EXPECT_NEAR(feet(), -94, 0.5F);
}

TEST_F(Changing, AChangeKeepsAMoveThatWasMadeJustBefore) {
    world.move_to(block, {5, -92}, 0);
    world.set_shape(block, Shape::box({40, 16}));
    world.move_to(block, world.position(block) + Vec2{5, 0}, 0);
    world.set_enabled(block, false);
    EXPECT_THAT(world.position(block), is_near({10, -92}));
}

TEST_F(Changing, AFixedBlockCanFallAndBeFixedAgain) {
    world.set_type(block, Body::dynamic);
    run(120);
    EXPECT_NEAR(world.position(block).y, -8, 0.5F);
    world.set_type(block, Body::fixed);
    world.set_gravity({0, -900});
    run(30);
    EXPECT_NEAR(world.position(block).y, -8, 0.5F);
    EXPECT_LT(feet(), -100);
}

TEST_F(Changing, ASolidCanBecomeASensor) {
    world.set_collision(block, {.sensor = true});
    run(60);
    EXPECT_NEAR(feet(), 0, 0.5F);
    world.set_collision(ground, {.friction = 0});
    EXPECT_THAT(run(60), testing::IsEmpty());
}

TEST_F(Changing, AChangeThatIsRefusedChangesNothing) {
    EXPECT_THROW(world.set_shape(walker, Shape::terrain({})), Error);
    EXPECT_THROW(world.set_type(block, Body::none), Error);
    EXPECT_THROW(world.set_type(ground, Body::dynamic), Error);
    EXPECT_THROW(world.set_collision(block, {.bounce = 2}), Error);
    EXPECT_THAT(run(10), testing::IsEmpty());
    EXPECT_EQ(world.ground(walker)->body, block);
}

} // namespace
} // namespace hooke::test
