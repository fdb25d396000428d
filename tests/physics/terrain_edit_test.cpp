#include "physics/fixtures.hpp"

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

// A floor whose top is at y = 0, with a pit from x = 0 to 16 in the few cells round the origin.
class TerrainEdit : public Physics {
protected:
    void dig() { world.replace_terrain(ground, pit.grown(1), unite(std::vector{left, below, right})); }
    void fill_in() { world.replace_terrain(ground, pit.grown(1), {Outline::box({{-16, 0}, {32, 32}})}); }

    std::vector<Segment> edges() const {
        std::vector<Segment> found;
        world.visit_edges(Rect{}.grown(2000), [&](const World::Edge& edge) {
            if (edge.type == Body::fixed) {
                found.push_back(edge.segment);
            }
        });
        return found;
    }

    const Rect pit{{0, 0}, {16, 16}};
    const Outline left = Outline::box({{-16, 0}, {0, 32}});
    const Outline below = Outline::box({{0, 16}, {16, 32}});
    const Outline right = Outline::box({{16, 0}, {32, 32}});
    BodyId ground = add_ground();
};

TEST_F(TerrainEdit, ASleeperFallsIntoAPitThatIsDugUnderIt) {
    const BodyId sleeper = add_walker({8, 0});
    run(120);
    dig();
    run(60);
    EXPECT_NEAR(world.position(sleeper).y, 16, 0.1);
}

TEST_F(TerrainEdit, ASleeperFarAlongTheSameEdgeStaysAndHearsNothing) {
    const BodyId sleeper = add_walker({800, 0});
    run(120);
    dig();
    EXPECT_THAT(run(60), testing::IsEmpty());
    EXPECT_NEAR(world.position(sleeper).y, 0, 0.1);
}

TEST_F(TerrainEdit, APitThatIsFilledInLeavesNoJoint) {
    for (int round = 0; round < 3; ++round) {
        dig();
        EXPECT_EQ(edges().size(), 8U);
        fill_in();
        EXPECT_EQ(edges().size(), 4U);
    }
}

TEST_F(TerrainEdit, TerrainThatBeganEmptyCanBeBuiltOn) {
    const BodyId ledge = world.create({.shape = Shape::terrain({})});
    const Rect block{{0, -100}, {16, -84}};
    world.replace_terrain(ledge, block.grown(1), {Outline::box(block)});
    const BodyId walker = add_walker({8, -120});
    run(60);
    EXPECT_NEAR(world.position(walker).y, -100, 0.1);
}

TEST_F(TerrainEdit, OtherBodiesAreRefused) {
    const BodyId crate = world.create({.shape = Shape::box({16, 16})});
    EXPECT_THAT(error_of([&] { world.replace_terrain(crate, pit, {}); }), testing::HasSubstr("Shape::terrain"));
}

} // namespace
} // namespace hooke::test
