#include "rally/car/trail.hpp"

#include "rally/ui/theme.hpp"

#include <hooke/render/canvas.hpp>

namespace dustline {
namespace {

using hooke::Vec2;

constexpr std::array rear_wheels{Vec2{-11, -7}, Vec2{-11, 7}};
constexpr Vec2 exhaust{-19, 0};
constexpr float mark_life = 4.0F; // seconds
constexpr auto mark_color = hooke::Color::rgb(0x6b4229).faded(0.5F);

constexpr hooke::Burst dust{
    .sprite = "dust.tsx", .clip = "dust", .count = 1, .life = 0.55F, .speed = 40, .radius = 3, .drag = 3, .growth = 2};
constexpr hooke::Burst spark{.count = 1, .life = 0.25F, .speed = 110, .drag = 5, .size = 1.2F, .color = theme::ice};
constexpr hooke::Burst flame{
    .count = 3, .life = 0.2F, .speed = 30, .radius = 3, .size = 2.5F, .growth = 0.2F, .color = theme::sun};
constexpr hooke::Burst grit{.count = 10, .life = 0.4F, .speed = 170, .drag = 6, .size = 1.3F, .color = theme::chalk};

} // namespace

Trail::Trail(hooke::Scene& scene) : scene_{scene} {
    for (const char* obstacle : {"solid", "car"}) {
        scene.on_enter("car", obstacle, [&scene](const hooke::Touch& touch) { scene.emit(touch.point, grit); });
    }
}

void Trail::follow(const Car& car, float dt) {
    const float speed = car.motion().x;
    const Command& command = car.command();
    const bool spinning = command.throttle > 0.5F && speed < 130.0F;
    const bool skidding = car.sliding() || spinning || (command.brake > 0.5F && speed > 60.0F);

    hooke::Burst cloud = dust;
    cloud.size = skidding ? 1.1F : 0.6F;
    cloud.color = hooke::Color{}.faded(skidding ? 0.7F : speed / 900.0F);
    for (const Vec2 wheel : rear_wheels) {
        const Vec2 point = car.point(wheel);
        if (skidding) {
            marks_.at(next_mark_) = {{point - car.body().velocity() * dt, point}, scene_.time() + mark_life};
            next_mark_ = (next_mark_ + 1) % marks_.size();
        }
        if (skidding || speed > 100.0F) {
            scene_.emit(point, cloud);
        }
        if (car.charged()) {
            scene_.emit(point, spark);
        }
    }
    if (car.boosting()) {
        scene_.emit(car.point(exhaust), flame);
    }
}

void Trail::draw(hooke::Canvas& world) const {
    const double now = scene_.time();
    for (const Mark& mark : marks_) {
        if (const auto left = static_cast<float>(mark.fades_at - now); left > 0.0F) {
            world.line(mark.line.from, mark.line.to,
                       {.color = mark_color.faded(left / mark_life), .width = 3.0F * world.view().pose.zoom});
        }
    }
}

} // namespace dustline
