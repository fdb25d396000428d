#include <hooke/camera/camera.hpp>

#include <benchmark/benchmark.h>

namespace hooke {
namespace {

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
BENCHMARK(tick_among_zones)->Arg(0)->Arg(100)->Arg(10000);

} // namespace
} // namespace hooke
