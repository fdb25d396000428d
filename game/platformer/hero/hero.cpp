#include "platformer/hero/hero.hpp"

#include "platformer/effects.hpp"

#include <algorithm>

namespace coil {
namespace {

constexpr float hurt_time = 0.7F;     // s
constexpr float grace_time = 1.0F;    // s
constexpr float stomp_depth = 16.0F;  // px that the feet may be below an enemy's top
constexpr float knock_height = 18.0F; // px
constexpr float knock_speed = 240.0F; // px/s
constexpr float full_tilt = 0.75F;    // a stick held diagonally still runs at nearly full speed

} // namespace

Hero::Hero(hooke::Scene& scene, hooke::Vec2 feet)
    : scene_{scene}, body_{scene.spawn({.kind = "hero",
                                        .sprite = "sprites/hero.tsx",
                                        .clip = "idle",
                                        .position = feet,
                                        .body = hooke::Body::dynamic,
                                        .shape = hooke::Shape::box({12, 22}, {0, -11}),
                                        .collision = {.friction = 0, .groups = hero_group, .passes = enemy_group},
                                        .dynamics = {.gravity_scale = 0}, // the legs have their own rules for it
                                        .style = {.origin = {0.5F, 1}},
                                        .order = 1})} {}

void Hero::update(float dt) {
    const Intent intent = playing() ? read_input() : Intent{};
    if (state_ != State::hurt) {
        poise_.react(legs_.move(body_, intent, scene_.settings<Movement>(), dt));
    }
    const bool standing = body_.on_ground() && legs_.speed() == 0.0F;
    if (state_ == State::hurt) {
        body_.play("hurt");
    } else if (state_ == State::cheering && standing) {
        body_.play("cheer");
    } else {
        poise_.show_motion(intent.run, legs_.speed(), dt);
    }
    blackout_ = state_ == State::hurt ? std::min(blackout_ + dt / hurt_time, 1.0F)
                                      : std::max(blackout_ - 2.0F * dt / hurt_time, 0.0F);
    grace_ = std::max(grace_ - dt, 0.0F);
    poise_.settle(std::fmod(grace_, 0.2F) > 0.1F ? 0.5F : 1.0F, dt);

    body_.set_intent({intent.run, 0.0F});
    scene_.camera().peek(playing() && standing ? scene_.input().axis("up", "down") : 0.0F);
}

void Hero::spring() {
    legs_.launch(scene_.settings<Movement>().spring_height, false);
    poise_.stretch(0.45F);
}

bool Hero::stomps(const hooke::Entity& enemy) {
    const bool bounced = bounces_off(enemy);
    if (!bounced && vulnerable()) {
        hurt();
    }
    return bounced;
}

bool Hero::bounces_off(const hooke::Entity& enemy) {
    const hooke::Rect target = enemy.bounds();
    const bool from_above = !body_.on_ground() && body_.velocity().y > enemy.velocity().y &&
                            body_.position().y < target.min.y + std::min(stomp_depth, target.size().y - 2.0F);
    if (playing() && from_above) {
        legs_.launch(scene_.settings<Movement>().stomp_height, true);
        poise_.stretch(0.3F);
        scene_.audio().play("sounds/stomp.wav");
        scene_.camera().kick({0, 3});
        return true;
    }
    return false;
}

void Hero::knock_back(float way) {
    legs_.launch(knock_height, false);
    legs_.shove(way * knock_speed);
    grace_ = 1.5F * grace_time;
    body_.flash();
    scene_.audio().play("sounds/hurt.wav");
    scene_.camera().shake(0.6F);
}

void Hero::hurt() {
    if (!playing()) {
        return;
    }
    state_ = State::hurt;
    body_.set_velocity({});
    poise_.stretch(-0.3F);
    scene_.emit(body_.bounds().center(), effects::debris);
    scene_.audio().play("sounds/hurt.wav");
    scene_.camera().shake(0.6F);
}

void Hero::respawn(hooke::Vec2 feet) {
    body_.teleport(feet);
    legs_.reset();
    state_ = State::playing;
    grace_ = grace_time;
}

Intent Hero::read_input() const {
    const hooke::Input& input = scene_.input();
    return {.run = std::clamp(input.axis("left", "right") / full_tilt, -1.0F, 1.0F),
            .jump = input.pressed("jump"),
            .holds_jump = input.held("jump"),
            .holds_down = input.held("down")};
}

} // namespace coil
