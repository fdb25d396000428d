#include "platformer/hero/legs.hpp"

#include <algorithm>
#include <utility>

namespace coil {
namespace {

using hooke::Vec2;

constexpr float wall_facing = 0.75F; // a surface whose normal is more sideways than this is a wall

// Slips the body round a ceiling's corner that it would only just hit.
void correct_corner(const hooke::Entity& body, float rise, float run, float reach) {
    const Vec2 from = body.position();
    const Vec2 up{0.0F, -rise};
    if (!body.sweep(from, from + up)) {
        return;
    }
    for (int pixels = 1; pixels <= static_cast<int>(reach); ++pixels) {
        for (const float side : {1.0F, -1.0F}) {
            const Vec2 beside = from + Vec2{side * static_cast<float>(pixels), 0.0F};
            if (side * run >= 0.0F && !body.sweep(from, beside) && !body.sweep(beside, beside + up)) {
                body.move_to(beside);
                return;
            }
        }
    }
}

} // namespace

Legs::Events Legs::move(const hooke::Entity& body, const Intent& intent, const Movement& movement, float dt) {
    Events events;
    const auto ground = body.ground();
    if (ground) {
        events.landing_speed = std::exchange(fall_speed_, 0.0F);
        ground_velocity_ = ground->velocity;
        coyote_ = movement.coyote_time + dt / 2.0F;
        thrown_ = false;
        air_jump_spent_ = false;
    }
    run(body, intent.run * movement.run_speed, ground ? movement.ground_acceleration : movement.air_acceleration, dt);
    events.jumped = try_jump(body, intent, movement, dt);
    events.air_jumped = !ground && try_air_jump(body, intent, movement);
    if (ground && !launch_) {
        body.walk(speed_);
        coyote_ -= dt;
        return events;
    }

    float vertical = movement.fall(body.velocity().y, intent.holds_jump || thrown_, dt);
    if (launch_) {
        const float lift = ground ? std::min(ground->velocity.y, 0.0F) : 0.0F;
        vertical = lift - movement.launch_speed(launch_->height, dt);
        thrown_ = !launch_->steerable;
        coyote_ = 0.0F;
        launch_.reset();
    }
    if (vertical < 0.0F) {
        correct_corner(body, -vertical * dt, intent.run, movement.corner_correction);
    }
    body.set_velocity({0.0F, vertical});
    body.walk(speed_ + ground_velocity_.x);
    fall_speed_ = std::max(vertical, 0.0F);
    coyote_ -= dt;
    return events;
}

void Legs::reset() {
    const bool had_air_jump = has_air_jump_;
    *this = {};
    has_air_jump_ = had_air_jump;
}

void Legs::run(const hooke::Entity& body, float wish, float acceleration, float dt) {
    const Vec2 from = body.position();
    const auto ahead = body.sweep(from, from + Vec2{glm::sign(speed_) * 0.1F, 0.0F});
    if (ahead && std::abs(ahead->normal.x) > wall_facing) {
        speed_ = 0.0F;
    }
    speed_ = hooke::approach(speed_, wish, acceleration * dt);
}

bool Legs::try_jump(const hooke::Entity& body, const Intent& intent, const Movement& movement, float dt) {
    buffer_ = intent.jump ? movement.jump_buffer + dt / 2.0F : buffer_ - dt;
    if (buffer_ <= 0.0F || coyote_ <= 0.0F || launch_) {
        return false;
    }
    buffer_ = 0.0F;
    coyote_ = 0.0F;
    if (intent.holds_down && body.drop_through()) {
        return false;
    }
    launch(movement.jump_height, true);
    return true;
}

// A press just before landing is left for the ground, where it does not use this jump up.
bool Legs::try_air_jump(const hooke::Entity& body, const Intent& intent, const Movement& movement) {
    if (!has_air_jump_ || air_jump_spent_ || !intent.jump || launch_) {
        return false;
    }
    const Vec2 from = body.position();
    if (fall_speed_ > 0.0F && body.sweep(from, from + Vec2{0.0F, fall_speed_ * movement.jump_buffer / 3.0F})) {
        return false;
    }
    air_jump_spent_ = true;
    buffer_ = 0.0F;
    launch(movement.jump_height, true);
    return true;
}

} // namespace coil
