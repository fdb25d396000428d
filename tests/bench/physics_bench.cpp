#include "physics/api/world.hpp"

#include <benchmark/benchmark.h>

namespace hooke {
namespace {

// A square of separate blocks, four edges each.
Shape blocks(std::int64_t edges) {
    const int side = static_cast<int>(std::sqrt(static_cast<double>(edges) / 4.0));
    std::vector<Outline> rims;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            rims.push_back(Outline::box(Rect::at(Vec2{column, row} * 64.0F, {60, 16})));
        }
    }
    return Shape::terrain(std::move(rims));
}

void add_terrain(benchmark::State& state) {
    const Shape shape = blocks(state.range(0));
    while (state.KeepRunning()) {
        World world;
        world.create({.shape = shape});
        world.step(1.0F / 60.0F);
    }
}
BENCHMARK(add_terrain)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

void step_a_walker_in_terrain(benchmark::State& state) {
    World world;
    world.set_gravity({0, 900});
    world.create({.shape = blocks(state.range(0))});
    const BodyId walker = world.create({.type = Body::dynamic, .shape = Shape::box({12, 22}), .position = {300, 53}});
    for (int tick = 0; state.KeepRunning(); ++tick) {
        world.walk(walker, tick / 60 % 2 == 0 ? 170.0F : -170.0F);
        world.step(1.0F / 60.0F);
    }
}
BENCHMARK(step_a_walker_in_terrain)->Arg(1'000)->Arg(1'000'000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace hooke
