#include <hooke/camera/camera.hpp>

#include <benchmark/benchmark.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace {

using namespace hooke;

// An L-shaped room with a pillar, among as many far-off rooms as make up `segments`.
std::shared_ptr<Walls> level_of(std::int64_t segments) {
    auto walls = std::make_shared<Walls>();
    std::vector<Outline> bounds{{{{0, 900}, {1300, 900}, {1300, 0}, {2600, 0}, {2600, 1420}, {0, 1420}}}};
    constexpr int columns = 160;
    for (int room = 0; room < (segments - 10) / 4; ++room) {
        bounds.push_back(Outline::box(Rect::at(Vec2{room % columns, 8 + room / columns} * 500.0F, {400, 400})));
    }
    walls->set_bounds(bounds);
    walls->add(Outline::box(Rect::at({2100, 500}, {64, 64})));
    return walls;
}

// The target runs laps along the walls and round the corner.
struct Lap {
    Outline course{{{100, 1380}, {2500, 1380}, {2500, 100}, {1400, 100}, {1400, 1000}, {100, 1000}}};
    std::vector<Target> steps;
    std::size_t step = 0;

    Lap() {
        for (int tick = 0; tick < static_cast<int>(course.length() / 4); ++tick) {
            const Vec2 position = course.point_at(4 * static_cast<float>(tick));
            steps.push_back({position, (course.point_at(4 * static_cast<float>(tick + 1)) - position) * 60.0F});
        }
    }

    Target next() { return steps[step++ % steps.size()]; }
};

void camera_tick(benchmark::State& state) {
    Lap lap;
    Camera camera{{}, level_of(state.range(0))};
    camera.follow([&lap] { return lap.next(); });
    while (state.KeepRunning()) {
        camera.tick(1.0F / 60);
    }
}

void camera_view_between_ticks(benchmark::State& state) {
    Lap lap;
    Camera camera{{}, level_of(1000)};
    camera.follow([&lap] { return lap.next(); });
    for (int tick = 0; tick < 300; ++tick) {
        camera.tick(1.0F / 60);
    }
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(camera.view(0.4F));
    }
}

// A whole tick without walls, while the target runs round a field of as many zones as the argument says.
void tick_among_zones(benchmark::State& state) {
    constexpr float dt = 1.0F / 60.0F;
    constexpr int columns = 100;
    Camera camera;
    for (int index = 0; index < state.range(0); ++index) {
        const Vec2 corner = 400.0F * Vec2{Int2{index % columns, index / columns}};
        camera.add_zone({.area = Outline::box(Rect::at(corner, {300, 300})), .settings = {{"camera.zoom", 1.2F}}});
    }
    Target target{.position = {2000, 100}};
    camera.follow([&target] { return target; });

    Vec2 heading{1, 0};
    for ([[maybe_unused]] auto round : state) {
        heading = glm::normalize(heading + 0.003F * perpendicular(heading));
        target.velocity = 240.0F * heading;
        target.position += target.velocity * dt;
        camera.tick(dt);
    }
}

} // namespace

BENCHMARK(camera_tick)->ArgName("segments")->Arg(10)->Arg(1000)->Arg(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(camera_view_between_ticks)->Unit(benchmark::kMicrosecond);
BENCHMARK(tick_among_zones)->ArgName("zones")->Arg(0)->Arg(100)->Arg(10'000)->Unit(benchmark::kMicrosecond);
