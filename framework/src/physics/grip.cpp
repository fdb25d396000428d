#include "physics/grip.hpp"

#include "physics/footing.hpp"

#include <box2d/b2_fixture.h>

#include <algorithm>

namespace hooke::physics {
namespace {

constexpr int tallest_stack = 8;
constexpr float least_motion = 0.01F; // px/s or degrees/s

// In px/s², along a unit vector either way.
float pressure(const Bodies& bodies, const Record& body, Vec2 normal) {
    if (body.type != Body::dynamic) {
        return 0.0F;
    }
    return std::abs(glm::dot(body.dynamics.gravity_scale * bodies.gravity() + body.thrust, normal));
}

// In px/s². It is zero for a walker on the ground.
Vec2 fall_of(const Bodies& bodies, const Record& body) {
    return body.type == Body::dynamic ? body.simulated->GetGravityScale() * bodies.gravity() : Vec2{};
}

// The share of the closing speed that the bodies came with. Where they touch as a step begins, Box2D adds that step's
// gravity before it bounces them, and a slow ball would go higher every time.
float arriving_share(const Bodies& bodies, const Record& first, const Record& second, Vec2 normal, float dt) {
    const auto unmoved = [](const Record& body) { return body.simulated->GetPosition() == body.place.p; };
    const float closing = std::max(glm::dot(first.velocity() - second.velocity(), normal), 0.0F);
    const float gain = glm::dot(fall_of(bodies, first) - fall_of(bodies, second), normal) * dt;
    return gain > 0.0F && unmoved(first) && unmoved(second) ? closing / (closing + gain) : 1.0F;
}

// The closing speed below which nothing bounces. A bounce within a step may gain up to `step_speed`, a step's worth
// of falling, so a ball could hop for ever at the speed where that makes up its loss.
float settling_speed(float step_speed, float bounce) {
    constexpr float most_steps = 4.0F;
    return step_speed / std::max(1.0F - bounce, 1.0F / most_steps);
}

// `out` points from `other` to `body`.
void grip_for(const Bodies& bodies, b2Contact& contact, Record& body, const Record& other, Vec2 out) {
    if (body.type != Body::dynamic) {
        return;
    }
    const bool upright = bodies.gravity() != Vec2{} && body.simulated->IsFixedRotation();
    const float facing = glm::dot(out, bodies.up_for(body));
    if (upright && facing > walkable_facing && (other.type != Body::fixed || body.support.ground == BodyId{})) {
        body.support.ground = other.id;
    }
    body.support.pushed = body.support.pushed || other.type == Body::kinematic;
    const bool is_load = other.type == Body::dynamic && facing < -walkable_facing;
    if (body.gait.pace ? !is_load : upright && std::abs(facing) <= walkable_facing) {
        contact.SetFriction(0.0F); // a walker grips only its load, and no upright body grips a wall
    }
    note_landing(bodies, body, other, out);
}

} // namespace

void set_grip(const Bodies& bodies, b2Contact& contact, Vec2 normal, float dt) {
    Record& first = Record::of(*contact.GetFixtureA()->GetBody());
    Record& second = Record::of(*contact.GetFixtureB()->GetBody());
    contact.ResetFriction();
    grip_for(bodies, contact, first, second, -normal);
    grip_for(bodies, contact, second, first, normal);

    const float pressed = std::max(pressure(bodies, first, normal), pressure(bodies, second, normal));
    contact.ResetRestitution();
    if (const float bounce = contact.GetRestitution(); bounce > 0.0F) {
        contact.SetRestitutionThreshold(settling_speed(pressed * dt, bounce) / pixels_per_metre);
        contact.SetRestitution(bounce * arriving_share(bodies, first, second, normal, dt));
    }
    if (pressed > 0.0F && contact.GetFriction() > 0.0F) {
        first.support.gripped = second.support.gripped = true;
    }
}

void keep_up_with_platform(const Bodies& bodies, Record& body) {
    constexpr float most_slip = 2.0F; // px/s
    const Record* platform = body.support.gripped ? &body : nullptr;
    for (int level = 0; level < tallest_stack && platform != nullptr && platform->type == Body::dynamic; ++level) {
        platform = bodies.find(platform->support.ground);
    }
    if (body.type != Body::dynamic || platform == nullptr || platform->type != Body::kinematic) {
        return;
    }
    const Vec2 jolt = platform->velocity() - platform->last_velocity;
    if (jolt != Vec2{} && glm::distance(body.velocity(), platform->last_velocity) < most_slip) {
        body.simulated->SetLinearVelocity(in_metres(body.velocity() + jolt));
    }
}

void keep_coasting(Record& body) {
    b2Body& simulated = *body.simulated;
    const float motion = std::max(glm::length(body.velocity()), glm::degrees(std::abs(simulated.GetAngularVelocity())));
    if (body.type == Body::kinematic ? motion > 0.0F : motion > least_motion && !body.support.gripped) {
        simulated.SetAwake(true); // which restarts its time to sleep
    }
}

} // namespace hooke::physics
