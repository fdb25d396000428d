#include "fixtures.hpp"

#include <hooke/core/random.hpp>

namespace hooke::test {
namespace {

TEST_F(Physics, ARayGivesTheNearestHit) {
    add_ground();
    const BodyId ball = world.create({.shape = Shape::circle(10), .position = {0, -50}, .tag = 7});
    const Hit hit = world.raycast({6, -100}, {6, 100}).value();
    EXPECT_EQ(hit.body, ball);
    EXPECT_EQ(hit.tag, 7);
    EXPECT_THAT(hit.point, is_near({6, -58}, 0.02F));
    EXPECT_THAT(hit.normal, is_near({0.6F, -0.8F}));
    EXPECT_NEAR(hit.distance, 42, 0.02F);
}

TEST_F(Physics, ARayMissesTheBodyThatItStartsIn) {
    const BodyId ground = add_ground();
    add_walker({});
    EXPECT_EQ(world.raycast({0, -5}, {0, 5}).value().body, ground);
    EXPECT_EQ(world.raycast({50, 0}, {50, 5}).value().distance, 0);
    EXPECT_FALSE(world.raycast({50, 100}, {50, -100}));
}

TEST_F(Physics, ARayAtACornerNeverSlipsBetweenItsEdges) {
    add_ground({{-100, -37}, {3.3F, 7.7F}, {100, -41}});
    Random random{2};
    for (int trial = 0; trial < 1000; ++trial) {
        const Vec2 way = direction(random.between(45, 135)) * random.between(5, 900);
        const Vec2 corner{3.3F, 7.7F};
        ASSERT_THAT(world.raycast(corner - way, corner + way).value().point, is_near(corner, 0.05F));
    }
}

TEST_F(Physics, AFilterChoosesWhatARaySees) {
    const BodyId sensor = world.create({.shape = Shape::circle(4), .position = {10, 0}, .collision = {.sensor = true}});
    const BodyId near = world.create({.shape = Shape::circle(4), .position = {20, 0}, .collision = {.groups = 2}});
    const BodyId far = world.create({.shape = Shape::circle(4), .position = {30, 0}});
    EXPECT_EQ(world.raycast({}, {50, 0}).value().body, near);
    EXPECT_EQ(world.raycast({}, {50, 0}, {.sensors = true}).value().body, sensor);
    EXPECT_EQ(world.raycast({}, {50, 0}, {.ignores = 2}).value().body, far);
    EXPECT_EQ(world.raycast({}, {50, 0}, {.except = near}).value().body, far);
}

TEST_F(Physics, ARayMeetsAOneWayBodyOnlyFromAbove) {
    world.create({.shape = Shape::box({50, 10}), .collision = {.one_way = true}});
    EXPECT_TRUE(world.raycast({0, -50}, {0, 50}));
    EXPECT_FALSE(world.raycast({0, 50}, {0, -50}));
}

TEST_F(Physics, ASweepSlidesAlongTheFloorAndStopsAtTheWall) {
    add_ground({{-100, 0}, {50, 0}, {50, -100}, {100, -100}});
    const BodyId box = add_walker({});
    const Hit hit = world.sweep(box, {10, 0}, {100, 0}).value();
    EXPECT_NEAR(hit.distance, 34, 0.05F);
    EXPECT_THAT(hit.normal, is_near({-1, 0}));
    EXPECT_FALSE(world.sweep(box, {}, {-50, 0}));
}

TEST_F(Physics, AnAreaQueryFindsEachOverlappingBodyOnce) {
    const BodyId ground = add_ground();
    const BodyId capsule = world.create({.shape = Shape::capsule({10, 30}), .position = {0, -20}});
    world.create({.shape = Shape::circle(10), .position = {28, -48}});
    std::vector<BodyId> found;
    world.query({{-20, -40}, {20, 5}}, found);
    EXPECT_THAT(found, testing::ElementsAre(ground, capsule));
}

TEST_F(Physics, TheOverlayIsShownOnlyTheEdgesNearby) {
    world.create({.shape = Shape::box({20, 10}), .position = {100, 0}, .collision = {.one_way = true}});
    world.create({.shape = Shape::box({20, 10}), .position = {900, 0}});
    float length = 0;
    world.visit_edges({{0, -50}, {200, 50}}, [&](const World::Edge& edge) {
        EXPECT_TRUE(edge.one_way);
        EXPECT_NEAR(edge.segment.from.x, 100, 10);
        length += glm::distance(edge.segment.from, edge.segment.to);
    });
    EXPECT_FLOAT_EQ(length, 60);
}

} // namespace
} // namespace hooke::test
