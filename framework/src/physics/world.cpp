#include <hooke/physics/world.hpp>

#include "physics/contacts.hpp"
#include "physics/footing.hpp"
#include "physics/queries.hpp"

namespace hooke {

using physics::checked;
using physics::in_metres;
using physics::rate_limit;
using physics::Record;

namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr float shortest_step = 1.0e-5F; // s; Box2D divides by it

} // namespace

struct World::State {
    physics::Bodies bodies;
    physics::Contacts contacts{bodies};
    std::vector<Move> moves;

    Record& mover(BodyId id) const {
        Record& body = bodies.at(id);
        if (body.type == Body::fixed) {
            throw Error{"a fixed body cannot move; make it kinematic or dynamic, or teleport it"};
        }
        return body;
    }

    Record& dynamic(BodyId id) const {
        Record& body = bodies.at(id);
        if (body.type != Body::dynamic) {
            throw Error{"only a dynamic body can walk, fall or be pushed; make it Body::dynamic"};
        }
        return body;
    }

    void before_step(Record& body, float dt) {
        if (body.type == Body::dynamic) {
            begin_stride(bodies, body, dt);
        }
        body.rested = !body.simulated->IsAwake();
        if (body.type == Body::dynamic && !body.rested) {
            bodies.prepare_around(body);
        }
    }

    void after_step(float dt) {
        moves.clear();
        for (Record* body : bodies.movers()) {
            const Vec2 start = body->position();
            bodies.follow(*body);
            body->last_move = body->position() - start;
        }
        for (Record* body : bodies.movers()) { // once all the ground has moved
            end_stride(bodies, *body, dt);
            if (!body->rested || body->simulated->IsAwake()) {
                moves.push_back({body->tag, body->position(), body->angle()});
            }
        }
        contacts.finish_step();
    }
};

World::World() : state_{std::make_unique<State>()} {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Vec2 World::gravity() const { return state_->bodies.gravity(); }

void World::set_gravity(Vec2 gravity) {
    if (checked(gravity, rate_limit, "gravity") != this->gravity()) {
        state_->bodies.simulation().SetGravity(in_metres(gravity));
        for (Record* body : state_->bodies.movers()) {
            body->simulated->SetAwake(true);
        }
    }
}

BodyId World::create(BodyDef def) { return state_->bodies.create(std::move(def)); }

void World::destroy(BodyId body) {
    if (Record* record = state_->bodies.find(body)) {
        state_->bodies.destroy(*record);
    }
}

bool World::contains(BodyId body) const { return state_->bodies.find(body) != nullptr; }

void World::step(float dt) {
    dt = std::max(checked(dt, 0.0F, 1.0F, "a step's time"), shortest_step);
    for (Record* body : state_->bodies.movers()) {
        state_->before_step(*body, dt);
    }
    state_->bodies.simulation().Step(dt, velocity_iterations, position_iterations);
    state_->after_step(dt);
}

std::span<const Contact> World::contacts() const { return state_->contacts.changes(); }

std::span<const World::Move> World::moves() const { return state_->moves; }

bool World::touching(BodyId first, BodyId second) const { return state_->contacts.touching(first, second); }

Vec2 World::position(BodyId body) const { return state_->bodies.at(body).position(); }

float World::angle(BodyId body) const { return state_->bodies.at(body).angle(); }

Rect World::bounds(BodyId body) const { return state_->bodies.at(body).bounds(); }

void World::teleport(BodyId body, Vec2 position, float angle) {
    state_->bodies.teleport(state_->bodies.at(body), position, angle);
}

Vec2 World::velocity(BodyId body) const { return state_->bodies.at(body).velocity(); }

void World::set_velocity(BodyId body, Vec2 velocity) {
    Record& record = state_->mover(body);
    record.simulated->SetLinearVelocity(in_metres(checked(velocity, rate_limit, "a body's velocity")));
    record.gait.pace.reset();
    record.gait.foothold.reset();
}

float World::spin(BodyId body) const {
    const b2Body* simulated = state_->bodies.at(body).simulated;
    return simulated ? glm::degrees(simulated->GetAngularVelocity()) : 0.0F;
}

void World::set_spin(BodyId body, float spin) {
    state_->mover(body).simulated->SetAngularVelocity(
        glm::radians(checked(spin, -rate_limit, rate_limit, "a body's spin")));
}

void World::apply_force(BodyId body, Vec2 force) {
    b2Body& simulated = *state_->dynamic(body).simulated;
    simulated.ApplyForceToCenter(in_metres(checked(force, rate_limit * simulated.GetMass(), "a force")), true);
}

void World::apply_impulse(BodyId body, Vec2 impulse) {
    Record& record = state_->dynamic(body);
    const b2Vec2 blow = in_metres(checked(impulse, rate_limit * record.simulated->GetMass(), "an impulse"));
    record.simulated->ApplyLinearImpulseToCenter(blow, true);
    record.gait.foothold.reset();
}

void World::set_gravity_scale(BodyId body, float scale) {
    Record& record = state_->dynamic(body);
    if (checked(scale, -100.0F, 100.0F, "a body's gravity scale") != record.gravity_scale) {
        record.gravity_scale = scale;
        record.simulated->SetAwake(true);
    }
}

std::optional<Ground> World::ground(BodyId body) const { return ground_under(state_->bodies, state_->bodies.at(body)); }

void World::walk(BodyId body, float speed) {
    state_->dynamic(body).gait.pace = checked(speed, -rate_limit, rate_limit, "a walking speed");
}

bool World::drop_through(BodyId body) { return physics::drop_through(state_->bodies, state_->dynamic(body)); }

std::optional<Hit> World::raycast(Vec2 from, Vec2 to, const QueryFilter& filter) const {
    const Segment ray{checked(from, 2.0F * world_limit, "a ray's start"),
                      checked(to, 2.0F * world_limit, "a ray's end")};
    return physics::raycast(state_->bodies, ray, filter);
}

std::optional<Hit> World::sweep(BodyId body, Vec2 from, Vec2 to) const {
    const Segment path{checked(from, 2.0F * world_limit, "a sweep's start"),
                       checked(to, 2.0F * world_limit, "a sweep's end")};
    return physics::sweep(state_->bodies, state_->bodies.at(body), path, [](const auto&...) { return true; });
}

void World::query(const Rect& area, std::vector<BodyId>& found, const QueryFilter& filter) const {
    const Vec2 corner = checked(area.min, 2.0F * world_limit, "a corner of a query");
    const Vec2 opposite = checked(area.max, 2.0F * world_limit, "a corner of a query");
    physics::query(state_->bodies, {glm::min(corner, opposite), glm::max(corner, opposite)}, filter, found);
}

std::uint64_t World::tag(BodyId body) const { return state_->bodies.at(body).tag; }

void World::visit_edges(const Rect& area, const std::function<void(const Edge&)>& visit) const {
    physics::visit_edges(state_->bodies, area, visit);
}

} // namespace hooke
