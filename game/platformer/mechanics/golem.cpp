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

hooke::EntityDef Golem::def(const hooke::Object& object) {
    return {.sprite = "sprites/golem.tsx",
            .clip = "golem",
            .position = {0, object.size.y / 2.0F},
            .body = hooke::Body::dynamic,
            .shape = hooke::Shape::box(golem_size, {0, -golem_size.y / 2.0F}),
            .collision = {.friction = 0, .groups = enemy_group, .ignores = enemy_group},
            .dynamics = {.gravity_scale = golem_weight}};
}

Golem::Golem(const hooke::Entity& self, Hero& hero, const hooke::Rect& floor)
    : Behaviour{self}, hero_{hero}, floor_{floor} {
    show(0.0F);
}

void Golem::update(float dt) {
    wait_ -= dt;
    const bool in_flight = state_ == State::leaping || state_ == State::fleeing;
    if (in_flight && entity().on_ground()) {
        slam();
    } else if (state_ == State::resting && wait_ <= 0.0F && hero_.playing()) {
        leap_to(hero_.body().position().x, State::leaping);
    } else if (state_ == State::reeling && wait_ <= 0.0F && entity().on_ground()) {
        leap_to(entity().position().x < floor_.center().x ? floor_.max.x : floor_.min.x, State::fleeing);
    } else if (!in_flight) {
        entity().walk(0.0F);
    }
    const bool dangerous = state_ == State::resting || state_ == State::leaping;
    if (dangerous && entity().touching(hero_.body()) && hero_.stomps(entity())) {
        take_hit();
    }
    show(dt);
}

void Golem::wake() {
    rest(State::resting, 1.4F);
    squash_ = -0.15F;
}

void Golem::reset() {
    entity().teleport(home_);
    state_ = State::asleep;
    health_ = full_health;
}

void Golem::rest(State state, float seconds) {
    state_ = state;
    wait_ = seconds;
    entity().set_velocity({});
}

void Golem::leap_to(float x, State state) {
    const float gravity = settings<Movement>().gravity * golem_weight;
    const float rise = std::sqrt(2.0F * gravity * leap_height);
    const float goal = glm::clamp(x, floor_.min.x + golem_size.x, floor_.max.x - golem_size.x);
    const float distance = std::clamp(goal - entity().position().x, -longest_leap, longest_leap);
    entity().set_velocity({distance * gravity / (2.0F * rise), -rise});
    state_ = state;
    squash_ = -0.2F;
    audio().play("sounds/jump.wav", {.pitch = 0.5F});
}

void Golem::slam() {
    rest(State::resting, 0.7F + 0.3F * static_cast<float>(health_));
    squash_ = 0.25F;
    for (const float side : {-18.0F, 18.0F}) {
        scene().emit(entity().position() + hooke::Vec2{side, 0}, effects::debris);
        scene().emit(entity().position() + hooke::Vec2{side, 0}, effects::dust);
    }
    audio().play("sounds/slam.wav");
    camera().shake(0.9F);
    camera().kick({0, 10});
}

void Golem::take_hit() {
    --health_;
    rest(health_ > 0 ? State::reeling : State::down, 0.7F);
    squash_ = 0.3F;
    scene().emit(entity().bounds().center(), health_ > 0 ? effects::debris : effects::fireworks);
    camera().shake(health_ > 0 ? 0.5F : 1.0F);
}

void Golem::show(float dt) {
    switch (state_) {
    case State::asleep: entity().play("golem", {.speed = 0.0F}); break;
    case State::resting: entity().play("golem"); break;
    case State::reeling: entity().play("golem_hurt"); break;
    case State::down: entity().play("golem_down"); break;
    default: entity().play("golem_jump");
    }
    const bool crouching = state_ == State::resting && wait_ < crouch_time;
    squash_ = hooke::approach(squash_, crouching ? 0.2F : 0.0F, dt);
    entity().set_style({.origin = {0.5F, 1.0F},
                        .scale = {1.0F + squash_, 1.0F - squash_},
                        .flip_x = state_ != State::down && hero_.body().position().x < entity().position().x});
}

} // namespace coil
