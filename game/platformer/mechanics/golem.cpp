#include "platformer/mechanics/golem.hpp"

#include "platformer/effects.hpp"

#include <algorithm>

namespace coil {
namespace {

constexpr hooke::Vec2 golem_size{36, 44}; // px, with the hero's jump to spare
constexpr float leap_height = 110.0F;     // px
constexpr float longest_leap = 240.0F;    // px
constexpr float golem_weight = 0.6F;      // of the level's gravity, so that a leap can be seen coming
constexpr float crouch_time = 0.35F;      // s of warning before a leap

} // namespace

Golem::Golem(hooke::Scene& scene, Hero& hero, const hooke::Object& object, const hooke::Rect& floor)
    : scene_{scene}, hero_{hero},
      body_{scene.spawn_from(object, {.sprite = "sprites/golem.tsx",
                                      .clip = "golem",
                                      .position = {0, object.size.y / 2.0F},
                                      .body = hooke::Body::dynamic,
                                      .shape = hooke::Shape::box(golem_size, {0, -golem_size.y / 2.0F}),
                                      .collision = {.friction = 0, .groups = enemy_group, .ignores = enemy_group},
                                      .dynamics = {.gravity_scale = golem_weight}})},
      home_{body_.position()}, floor_{floor} {
    show(0.0F);
}

void Golem::update(float dt) {
    wait_ -= dt;
    const bool in_flight = state_ == State::leaping || state_ == State::fleeing;
    if (in_flight && body_.on_ground()) {
        slam();
    } else if (state_ == State::resting && wait_ <= 0.0F && hero_.playing()) {
        leap_to(hero_.body().position().x, State::leaping);
    } else if (state_ == State::reeling && wait_ <= 0.0F && body_.on_ground()) {
        leap_to(body_.position().x < floor_.center().x ? floor_.max.x : floor_.min.x, State::fleeing);
    } else if (!in_flight) {
        body_.walk(0.0F);
    }
    const bool dangerous = state_ == State::resting || state_ == State::leaping;
    if (dangerous && body_.touching(hero_.body()) && hero_.stomps(body_)) {
        take_hit();
    }
    show(dt);
}

void Golem::wake() {
    rest(State::resting, 1.4F);
    squash_ = -0.15F;
}

void Golem::reset() {
    body_.teleport(home_);
    state_ = State::asleep;
    health_ = full_health;
}

void Golem::rest(State state, float seconds) {
    state_ = state;
    wait_ = seconds;
    body_.set_velocity({});
}

void Golem::leap_to(float x, State state) {
    const float gravity = scene_.settings<Movement>().gravity * golem_weight;
    const float rise = std::sqrt(2.0F * gravity * leap_height);
    const float goal = glm::clamp(x, floor_.min.x + golem_size.x, floor_.max.x - golem_size.x);
    const float distance = std::clamp(goal - body_.position().x, -longest_leap, longest_leap);
    body_.set_velocity({distance * gravity / (2.0F * rise), -rise});
    state_ = state;
    squash_ = -0.2F;
    scene_.audio().play("sounds/jump.wav", {.pitch = 0.5F});
}

void Golem::slam() {
    rest(State::resting, 0.7F + 0.3F * static_cast<float>(health_));
    squash_ = 0.25F;
    for (const float side : {-18.0F, 18.0F}) {
        scene_.emit(body_.position() + hooke::Vec2{side, 0}, effects::debris);
        scene_.emit(body_.position() + hooke::Vec2{side, 0}, effects::dust);
    }
    scene_.audio().play("sounds/slam.wav");
    scene_.camera().shake(0.9F);
    scene_.camera().kick({0, 10});
}

void Golem::take_hit() {
    --health_;
    rest(health_ > 0 ? State::reeling : State::down, 0.7F);
    squash_ = 0.3F;
    scene_.emit(body_.bounds().center(), health_ > 0 ? effects::debris : effects::fireworks);
    scene_.camera().shake(health_ > 0 ? 0.5F : 1.0F);
}

void Golem::show(float dt) {
    switch (state_) {
    case State::asleep: body_.play("golem", {.speed = 0.0F}); break;
    case State::resting: body_.play("golem"); break;
    case State::reeling: body_.play("golem_hurt"); break;
    case State::down: body_.play("golem_down"); break;
    default: body_.play("golem_jump");
    }
    const bool crouching = state_ == State::resting && wait_ < crouch_time;
    squash_ = hooke::approach(squash_, crouching ? 0.2F : 0.0F, dt);
    body_.set_style({.origin = {0.5F, 1.0F},
                     .scale = {1.0F + squash_, 1.0F - squash_},
                     .flip_x = state_ != State::down && hero_.body().position().x < body_.position().x});
}

} // namespace coil
