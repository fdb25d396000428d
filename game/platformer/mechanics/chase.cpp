#include "platformer/mechanics/chase.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"

#include <algorithm>
#include <array>

namespace coil {
namespace {

using hooke::Vec2;

constexpr float wall_lag = 270.0F;     // px from the view's middle back to the teeth
constexpr float run_up = 90.0F;        // px before the rail, from where the wall rolls into sight
constexpr float greatest_lead = 10.0F; // px that the hero can get ahead of the view's middle
constexpr float grinder_size = 32.0F;  // px
constexpr float thump_spacing = 96.0F; // px
constexpr int grinders_each_way = 14;
constexpr Vec2 wall_size{600.0F, grinder_size * (2 * grinders_each_way + 1)};

} // namespace

Chase::Chase(const hooke::Entity& self, Hero& hero)
    : Behaviour{self}, hero_{hero}, rail_{linked(scene().world_map(), self.object(), "rail", "camera_rail").outline()},
      heading_{hooke::direction(hooke::angle_of(rail_.points.back() - rail_.points.front()))},
      speed_{measure(self.object(), "speed", 110)}, shot_{fmt::format("chase {}", self.object().id)} {
    on_enter(hero.body(), [this] { start(); });
    const auto ride = [this](hooke::Framing& framing) { framing.pull_to(rail_.point_at(distance_), 1.0F); };
    camera().add_shot(
        {.id = shot_, .active = false, .rule = ride, .blend_time = 1.4F, .curve = hooke::Curve::ease_out});
}

void Chase::update(float dt) {
    if (!wall_.alive() || !hero_.playing()) {
        return;
    }
    const float lead = rail_.distance_along(hero_.body().position()) - distance_;
    const float hurry = distance_ > 0.0F ? std::max(lead - greatest_lead, 0.0F) : 0.0F; // px/s for each px
    const float before = distance_;
    distance_ += (speed_ + 2.0F * hurry) * dt;
    wall_.move_to(middle() - heading_ * wall_lag);
    if (std::floor(distance_ / thump_spacing) > std::floor(before / thump_spacing)) {
        camera().shake(0.4F);
        audio().play("sounds/slam.wav", {.volume = 0.3F, .pitch = 0.7F, .pan = -0.6F * heading_.x});
    }
    if (distance_ >= rail_.length()) {
        for (int grinder = -grinders_each_way; grinder <= grinders_each_way; ++grinder) {
            const Vec2 offset = hooke::perpendicular(heading_) * grinder_size * static_cast<float>(grinder);
            scene().emit(wall_.position() + offset, effects::debris);
        }
        audio().play("sounds/slam.wav");
        camera().shake(0.9F);
        escaped_ = true;
        stop();
    }
}

void Chase::draw(hooke::Canvas& world) {
    if (!wall_.alive()) {
        return;
    }
    const Vec2 across = hooke::perpendicular(heading_);
    const Vec2 front = wall_.drawn_position() - heading_ * (grinder_size - 4.0F);
    const Vec2 side = across * wall_size.y / 2.0F;
    const Vec2 back = front - heading_ * wall_size.x;
    world.polygon(std::array{front - side, front + side, back + side, back - side},
                  {.color = hooke::Color::rgb(0x1b1528), .fill = true});

    const hooke::SpriteSheet& sheet = *scene().assets().sheet("sprites/grinder.tsx");
    const int frame = sheet.frame_at(sheet.clip("grinder"), scene().time());
    for (int grinder = -grinders_each_way; grinder <= grinders_each_way; ++grinder) {
        const Vec2 place = front + across * grinder_size * static_cast<float>(grinder);
        world.sprite(sheet, {place, wall_.angle(), frame}, {.origin = {0.0F, 0.5F}});
    }
}

void Chase::reset() {
    stop();
    escaped_ = false;
}

void Chase::start() {
    if (wall_.alive() || escaped_) {
        return;
    }
    distance_ = -run_up;
    wall_ = scene().spawn({.kind = "grinder",
                           .position = middle() - heading_ * wall_lag,
                           .angle = hooke::angle_of(heading_),
                           .body = hooke::Body::kinematic,
                           .shape = hooke::Shape::box(wall_size, {-wall_size.x / 2.0F, 0.0F}),
                           .collision = {.sensor = true}});
    on_enter(hero_.body(), wall_, [this] { hero_.hurt(); });
    camera().set_shot_active(shot_, true);
    camera().shake(0.7F);
    audio().play("sounds/slam.wav");
}

void Chase::stop() {
    wall_.destroy();
    camera().set_shot_active(shot_, false);
}

Vec2 Chase::middle() const { return rail_.point_at(distance_) + heading_ * std::min(distance_, 0.0F); }

} // namespace coil
