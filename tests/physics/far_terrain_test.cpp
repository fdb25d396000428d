#include "physics/bodies.hpp"
#include "physics/fixtures.hpp"

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

constexpr int length = 80'000; // px

// 20,000 edges, in teeth 1 px high.
std::vector<Vec2> rough_surface() {
    std::vector<Vec2> points;
    for (int x = 0; x <= length; x += 4) {
        points.emplace_back(x, x % 8 / 4);
    }
    return points;
}

TEST(FarTerrain, Box2dHoldsNoMoreOfItAsABodyTravels) {
    physics::Bodies bodies;
    std::vector<Vec2> rim = rough_surface();
    rim.insert(rim.end(), {{length, 500}, {0, 500}});
    bodies.create({.shape = Shape::terrain({{.points = rim}})});
    physics::Record& flier = bodies.at(bodies.create({.type = Body::dynamic, .shape = Shape::box({8, 8})}));
    int most = 0;
    for (int step = 0; step < 2 * length / 40; ++step) {
        bodies.teleport(flier, physics::checked_place({std::abs(40 * step - length), -20}, 0));
        bodies.release_far_terrain();
        bodies.prepare_around(flier);
        most = std::max(most, bodies.simulation().GetProxyCount());
    }
    EXPECT_NEAR(most, physics::Bodies::usual_most_fixtures, 100);
}

class LeftBehind : public Physics {
protected:
    void travel() {
        int x = 0;
        run(length / 40, [&] { world.teleport(walker, {x += 40, -20}, 0); });
    }

    float height_of_landing(float x) {
        world.teleport(walker, {x, -20}, 0);
        world.set_velocity(walker, {});
        run(60);
        return world.position(walker).y;
    }

    BodyId ground = add_ground(rough_surface());
    BodyId walker = add_walker({1000, 0});
};

TEST_F(LeftBehind, GroundStillHoldsASleeperAndOneWhoComesBack) {
    const BodyId sleeper = add_walker({100, -5});
    run(120);
    travel();
    world.set_velocity(sleeper, {0, 300});
    EXPECT_NEAR(height_of_landing(3000), 0, 0.2);
    EXPECT_NEAR(world.position(sleeper).y, 0, 0.2);
}

TEST_F(LeftBehind, GroundCanBeDugSwitchedOffAndDestroyed) {
    travel();
    const Rect pit{{2980, -10}, {3020, 40}};
    world.replace_terrain(ground, pit, {Outline::box({{2900, 30}, {3100, 500}})});
    EXPECT_NEAR(height_of_landing(3000), 30, 0.2);
    world.set_enabled(ground, false);
    travel();
    world.set_enabled(ground, true);
    EXPECT_NEAR(height_of_landing(70'000), 0, 0.2);
    world.destroy(ground);
    ground = add_ground(rough_surface());
    travel();
    EXPECT_NEAR(height_of_landing(3000), 0, 0.2);
}

} // namespace
} // namespace hooke::test
