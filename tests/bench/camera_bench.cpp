#include "support/allocations.hpp"

#include <hooke/camera/camera.hpp>
#include <hooke/core/random.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <vector>

namespace {

using namespace hooke;

constexpr float tick_time = 1.0F / 60;

// Walls, and a closed path among them.
struct Course {
    std::shared_ptr<Walls> walls = std::make_shared<Walls>();
    std::vector<Vec2> path; // a point for each tick

    void run_round(const Outline& lap, float speed) {
        for (int tick = 0; tick < static_cast<int>(lap.length() / (speed * tick_time)); ++tick) {
            path.push_back(lap.point_at(speed * tick_time * static_cast<float>(tick)));
        }
    }
};

// A cave on a grid of 16 px, whose floor and roof step every few tiles, from half the view's height to a little over
// it. The target hops along the floor, there and back.
Course cave() {
    Random random{1};
    std::vector<Outline> columns;
    Outline lap;
    for (Int2 floor{}; floor.x < 400; floor.y += random.below(5) - 2) {
        const Int2 next = floor + Int2{3 + random.below(6), 0};
        const Int2 roof = floor - Int2{0, 12 + random.below(14)};
        columns.push_back(Outline::box({Vec2{roof} * 16.0F, Vec2{next} * 16.0F}));
        lap.points.push_back(Vec2{floor} * 16.0F + Vec2{4, -48});
        lap.points.push_back(Vec2{floor + next} * 8.0F - Vec2{0, 11});
        floor = next;
    }
    const std::vector<Vec2> there = lap.points;
    lap.points.insert(lap.points.end(), there.rbegin() + 1, there.rend() - 1);
    Course course;
    course.walls->set_bounds(columns);
    course.run_round(lap, 240);
    return course;
}

// Laps of a field whose walls are all far away.
Course field() {
    Course course;
    course.walls->set_bounds(Outline::box(Rect::around({}, {20'000, 20'000})));
    course.run_round(Outline::ellipse(Rect::around({}, {3000, 2000})), 240);
    return course;
}

// Laps along the walls of an L-shaped room with a pillar, among as many far-off rooms as make up `segments`.
Course rooms(int segments) {
    std::vector<Outline> bounds{{{{0, 900}, {1300, 900}, {1300, 0}, {2600, 0}, {2600, 1420}, {0, 1420}}}};
    constexpr int columns = 160;
    for (int room = 0; room < (segments - 10) / 4; ++room) {
        bounds.push_back(Outline::box(Rect::at(Vec2{Int2{room % columns, 8 + room / columns}} * 500.0F, {400, 400})));
    }
    Course course;
    course.walls->set_bounds(bounds);
    course.walls->add(Outline::box(Rect::at({2100, 500}, {64, 64})));
    course.run_round({{{100, 1380}, {2500, 1380}, {2500, 100}, {1400, 100}, {1400, 1000}, {100, 1000}}}, 240);
    return course;
}

// The same, after a door has opened and shut this often.
Course door(int swings) {
    Course course = rooms(1000);
    const WallId wall = course.walls->add(Outline::box(Rect::at({1900, 0}, {16, 64})));
    for (int swing = 0; swing < 2 * swings; ++swing) {
        course.walls->enable(wall, swing % 2 == 1);
    }
    return course;
}

// Laps just inside a round wall.
Course curve(int points) {
    Outline rim;
    for (int point = 0; point < points; ++point) {
        rim.points.push_back(1500.0F * direction(360.0F * static_cast<float>(point) / static_cast<float>(points)));
    }
    Course course;
    course.walls->set_bounds(rim);
    course.run_round(Outline::ellipse(Rect::around({}, {2700, 2700})), 240);
    return course;
}

// Counts the allocations of three laps, and takes each tick's least time, which leaves out the system's noise.
void survey_laps(benchmark::State& state, Camera& camera, std::size_t ticks) {
    std::vector<double> times(ticks, 1.0e9);
    state.counters["allocations"] = static_cast<double>(test::allocations_in([&] {
        for (std::size_t tick = 0; tick < 3 * ticks; ++tick) {
            const auto start = std::chrono::steady_clock::now();
            camera.tick(tick_time);
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
            times[tick % ticks] = std::min(times[tick % ticks], taken.count());
        }
    }));
    std::ranges::sort(times);
    state.counters["p99"] = times[ticks * 99 / 100];
}

template <class MakeCourse>
void tick(benchmark::State& state, MakeCourse make_course) {
    const Course course = make_course();
    Camera camera{{}, course.walls};
    camera.follow([&path = course.path, step = std::size_t{}]() mutable {
        const Vec2 position = path[step++ % path.size()];
        return Target{position, (path[step % path.size()] - position) / tick_time};
    });
    camera.tick(tick_time);
    survey_laps(state, camera, course.path.size());
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(course.path.size()))) {
        for (std::size_t left = course.path.size(); left > 0; --left) {
            camera.tick(tick_time);
        }
    }
}

// A whole tick without walls, while the target runs round a field of as many zones as the argument says.
void tick_among_zones(benchmark::State& state) {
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
        target.position += target.velocity * tick_time;
        camera.tick(tick_time);
    }
}

} // namespace

BENCHMARK_CAPTURE(tick, cave, cave)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, field, field)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, few_rooms, [] { return rooms(1000); })->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, many_rooms, [] { return rooms(100'000); })->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, new_door, [] { return door(1); })->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, worn_door, [] { return door(100'000); })->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, coarse_curve, [] { return curve(100); })->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick, fine_curve, [] { return curve(10'000); })->Unit(benchmark::kMicrosecond);
BENCHMARK(tick_among_zones)->ArgName("zones")->Arg(0)->Arg(100)->Arg(10'000)->Unit(benchmark::kMicrosecond);
