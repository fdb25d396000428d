#include "physics/glide.hpp"

namespace hooke::physics {
namespace {

constexpr float widest_glide = 0.25F * b2_pi; // radians

float turn_between(const b2Transform& from, const b2Transform& to) { return in_radians(b2MulT(from.q, to.q)); }

} // namespace

void glide(Bodies& bodies, Record& body, const b2Transform& goal) {
    const bool platform =
        body.type != Body::dynamic && body.tangible() && !body.collision.sensor && !body.collider.parts().empty();
    const bool near = glm::length(in_pixels(goal.p - body.start.p)) <= longest_move &&
                      std::abs(turn_between(body.start, goal)) <= widest_glide;
    if (!platform || !near) {
        bodies.teleport(body, goal);
        return;
    }
    if (body.type == Body::fixed) {
        bodies.make_kinematic(body);
    }
    body.place = goal;
    body.glide.goal = goal;
    bodies.reindex(body);
}

void begin_glide(Record& body, float dt) {
    body.drop_glide_velocity();
    if (const auto& goal = body.glide.goal) {
        b2Body& simulated = *body.simulated;
        const Velocities own{simulated.GetLinearVelocity(), simulated.GetAngularVelocity()};
        simulated.SetLinearVelocity(own.velocity + 1.0F / dt * (goal->p - body.start.p));
        simulated.SetAngularVelocity(own.spin + turn_between(body.start, *goal) / dt);
        body.glide.own = own;
        body.place = body.start;
    }
}

void end_glide(Bodies& bodies, Record& body, float dt) {
    auto& [goal, own] = body.glide;
    if (goal && own) {
        body.simulated->SetTransform(goal->p + dt * own->velocity, in_radians(goal->q) + dt * own->spin);
        goal.reset();
        bodies.follow(body);
    }
}

} // namespace hooke::physics
