#include "rally/car/car.hpp"

#include <algorithm>

namespace dustline {
namespace {

using hooke::Vec2;

constexpr float slide_speed = 85.0F;   // px/s sideways
constexpr float wheelspin_turn = 0.5F; // share of the full turn; it frees a car whose nose is in a wall

hooke::EntityDef with_chassis(hooke::EntityDef def) {
    def.kind = "car";
    def.body = hooke::Body::dynamic;
    def.shape = hooke::Shape::capsule({36, 19});
    def.collision = {.friction = 0.2F, .bounce = 0.3F};
    def.dynamics = {.turns = true, .bullet = true};
    return def;
}

} // namespace

Car::Car(hooke::Scene& scene, hooke::EntityDef def) : body_{scene.spawn(with_chassis(std::move(def)))} {}

void Car::drive(const Command& command, const Handling& handling, float dt) {
    command_ = command;
    charge_boost(handling, dt);
    Vec2 next = gripped(motion(), handling, dt);
    next.x = powered(next.x, handling, dt);
    body_.set_velocity(hooke::rotated(next, body_.angle()));
    steer(next.x, handling, dt);
}

void Car::place(Vec2 position, float angle, float speed) {
    body_.turn_to(angle);
    body_.teleport(position);
    body_.set_velocity(speed * hooke::direction(angle));
    charge_ = boost_left_ = 0.0F;
}

bool Car::sliding() const { return std::abs(motion().y) > slide_speed; }

void Car::charge_boost(const Handling& handling, float dt) {
    boost_left_ = std::max(boost_left_ - dt, 0.0F);
    if (!command_.drift) {
        boost_left_ = charged() ? handling.boost_time : boost_left_;
        charge_ = 0.0F;
    } else if (sliding()) {
        charge_ += dt / handling.charge_time;
    }
}

Vec2 Car::gripped(Vec2 motion, const Handling& handling, float dt) const {
    const float grip = command_.drift ? handling.drift_grip : handling.grip;
    const Vec2 held{motion.x, motion.y * std::exp(-grip * dt)};
    const float loss = glm::length(motion) / std::max(glm::length(held), 1.0F);
    return {held.x * glm::mix(1.0F, loss, handling.carry), held.y};
}

float Car::powered(float speed, const Handling& handling, float dt) const {
    const float boost = boosting() ? handling.boost : 1.0F;
    const float pull = handling.acceleration * boost * boost * (1.0F - speed / (handling.top_speed * boost));
    speed += command_.throttle * pull * dt;
    speed *= std::exp(-handling.drag * (1.0F - command_.throttle) * dt);
    return hooke::approach(speed, -handling.reverse_speed, command_.brake * handling.braking * dt);
}

void Car::steer(float speed, const Handling& handling, float dt) const {
    const float rolling = std::clamp(speed / handling.turn_speed, -1.0F, 1.0F);
    const float bite = command_.throttle > command_.brake ? std::max(rolling, wheelspin_turn) : rolling;
    const float turn = command_.steer * bite * handling.turn_rate * (command_.drift ? handling.drift_turn : 1.0F);
    const float inertia =
        std::abs(rolling) * std::exp(-handling.steering * dt); // none at rest, or a wall holds the nose
    body_.set_spin(glm::mix(turn, body_.spin(), inertia));
}

} // namespace dustline
