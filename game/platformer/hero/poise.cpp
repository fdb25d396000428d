#include "platformer/hero/poise.hpp"

#include "platformer/effects.hpp"

#include <algorithm>

namespace coil {
namespace {

constexpr float sprite_height = 32.0F; // px
constexpr float stride_length = 36.0F; // px
constexpr float soft_landing = 140.0F; // px/s
constexpr float hard_landing = 420.0F; // px/s

} // namespace

void Poise::react(const Legs::Events& events) {
    if (events.jumped) {
        stretch(0.3F);
        scene_.emit(body_.position(), effects::dust);
        scene_.audio().play("sounds/jump.wav");
    } else if (events.air_jumped) {
        stretch(0.4F);
        scene_.emit(body_.position(), effects::ring);
        scene_.audio().play("sounds/works/boing.wav");
    } else if (events.landing_speed > soft_landing) {
        const float force = std::min(events.landing_speed / hard_landing, 1.0F);
        stretch(-0.32F * force);
        scene_.emit(body_.position(), effects::dust);
        scene_.audio().play("sounds/land.wav", {.volume = force});
    }
}

void Poise::show_motion(float run, float speed, float dt) {
    faces_left_ = run == 0.0F ? faces_left_ : run < 0.0F;
    const auto ground = body_.ground();
    sink_ = hooke::approach(sink_, ground ? 4.0F * std::abs(ground->normal.x / ground->normal.y) : 0.0F, 60.0F * dt);
    if (!ground) {
        body_.play(body_.velocity().y < 0.0F ? "jump" : "fall");
    } else if (std::abs(speed) < 35.0F) {
        body_.play("idle");
    } else {
        body_.play("run", {.speed = std::clamp(std::abs(speed) / 170.0F, 0.5F, 1.5F)});
        stride_ += std::abs(speed) * dt;
    }
    if (stride_ > stride_length) {
        stride_ = 0.0F;
        scene_.emit(body_.position(), effects::footstep);
    }
}

void Poise::settle(float opacity, float dt) {
    body_.set_style({.origin = {0.5F, 1.0F - sink_ / sprite_height},
                     .scale = {1.0F / (1.0F + stretch_), 1.0F + stretch_},
                     .flip_x = faces_left_,
                     .tint = hooke::Color{}.faded(opacity)});
    stretch_ = hooke::approach(stretch_, 0.0F, (0.4F + 9.0F * std::abs(stretch_)) * dt);
}

} // namespace coil
