#include "physics/api/world.hpp"

#include "physics/contacts.hpp"
#include "physics/crush.hpp"
#include "physics/footing.hpp"
#include "physics/glide.hpp"
#include "physics/grip.hpp"
#include "physics/joints.hpp"
#include "physics/queries.hpp"

#include <utility>

namespace hooke {

using physics::checked;
using physics::in_metres;
using physics::rate_limit;
using physics::Record;

namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr float shortest_step = 1.0e-5F; // s; Box2D divides by it
constexpr float most_substeps = 512.0F;  // enough for any speed that can be set, at 60 steps a second

// How many substeps a body needs for Box2D not to cut its speed. Gravity alone never adds one.
float substeps_for(const Record& body, float dt) {
    const float speed =
        std::max(glm::length(body.velocity() + body.thrust * dt), std::abs(body.gait.pace.value_or(0.0F)));
    const float spin = std::abs(body.simulated->GetAngularVelocity());
    return std::ceil(dt * std::max(speed / physics::longest_move, spin / b2_maxRotation) - 0.001F);
}

} // namespace

struct World::State {
    physics::Bodies bodies;
    physics::Contacts contacts{bodies};
    physics::Crushes crushes{bodies};
    physics::Joints joints{bodies};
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

    void step(float dt) {
        crushes.clear();
        bodies.release_far_terrain();
        float substeps = 1.0F;
        for (Record* body : bodies.movers()) {
            begin_glide(*body, dt);
            body->rested = true;
            substeps = std::clamp(substeps_for(*body, dt), substeps, most_substeps);
        }
        for (int left = static_cast<int>(substeps); left > 0; --left) {
            substep(dt / substeps);
        }
        moves.clear();
        for (Record* body : bodies.movers()) {
            end_glide(bodies, *body, dt);
            body->gait.pace.reset();
            body->thrust = {};
            if (!body->rested || body->simulated->IsAwake()) {
                const Record* ground = bodies.find(body->support.ground);
                const bool carried = ground != nullptr && ground->type != Body::fixed;
                moves.push_back({body->tag, body->position(), body->angle(), carried ? ground->id : BodyId{}});
            }
        }
        contacts.finish_step();
    }

    void substep(float dt) {
        for (Record* body : bodies.movers()) { // before walkers ask how their ground moves
            keep_up_with_platform(bodies, *body);
        }
        crushes.foresee(dt);
        for (Record* body : bodies.movers()) {
            prepare(*body, dt);
        }
        contacts.begin_substep(dt);
        bodies.simulation().Step(dt, velocity_iterations, position_iterations);
        for (Record* body : bodies.movers()) {
            const Vec2 start = body->position();
            bodies.follow(*body);
            body->last_move = body->position() - start;
            body->last_velocity = body->velocity();
        }
        for (Record* body : bodies.movers()) { // once all the ground has moved
            end_stride(bodies, *body, dt);
        }
        contacts.end_substep();
    }

    void prepare(Record& body, float dt) {
        b2Body& simulated = *body.simulated;
        if (body.type == Body::dynamic) {
            begin_stride(bodies, body, dt);
        }
        if (!simulated.IsAwake()) {
            return;
        }
        keep_coasting(body);
        body.rested = false;
        body.squeeze = body.support.pushed ? body.squeeze : 0.0F;
        body.support = {};
        if (body.type == Body::dynamic) {
            simulated.ApplyForceToCenter(simulated.GetMass() * in_metres(body.thrust), false);
            bodies.prepare_around(body);
        }
    }
};

World::World() : state_{std::make_unique<State>()} {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Vec2 World::gravity() const { return state_->bodies.gravity(); }

void World::set_gravity(Vec2 gravity) {
    if (checked(gravity, rate_limit, "gravity") != this->gravity()) {
        state_->bodies.set_gravity(gravity);
    }
}

BodyId World::create(BodyDef def) { return state_->bodies.create(std::move(def)); }

void World::replace_terrain(BodyId body, const Rect& area, std::vector<Outline> outlines) {
    const Vec2 corner = checked(area.min, 2.0F * world_limit, "a corner of the terrain to replace");
    const Vec2 opposite = checked(area.max, 2.0F * world_limit, "a corner of the terrain to replace");
    state_->bodies.replace_terrain(state_->bodies.at(body), {glm::min(corner, opposite), glm::max(corner, opposite)},
                                   std::move(outlines));
}

void World::destroy(BodyId body) {
    if (Record* record = state_->bodies.find(body)) {
        state_->bodies.destroy(*record);
    }
}

bool World::contains(BodyId body) const { return state_->bodies.find(body) != nullptr; }

Body World::type(BodyId body) const { return state_->bodies.at(body).type; }

void World::set_type(BodyId body, Body type) {
    if (Record& record = state_->bodies.at(body); record.type != type) {
        state_->bodies.rebuild(record, type, record.collision);
    }
}

void World::set_shape(BodyId body, const Shape& shape) {
    Record& record = state_->bodies.at(body);
    state_->bodies.rebuild(record, record.type, record.collision, &shape);
}

Collision World::collision(BodyId body) const { return state_->bodies.at(body).collision; }

void World::set_collision(BodyId body, const Collision& collision) {
    if (Record& record = state_->bodies.at(body); record.collision != collision) {
        state_->bodies.rebuild(record, record.type, collision);
    }
}

bool World::enabled(BodyId body) const { return state_->bodies.at(body).enabled; }

void World::set_enabled(BodyId body, bool enabled) {
    if (Record& record = state_->bodies.at(body); record.enabled != enabled) {
        state_->bodies.set_enabled(record, enabled);
    }
}

bool World::shape_enabled(BodyId body) const { return state_->bodies.at(body).shape_enabled; }

void World::set_shape_enabled(BodyId body, bool enabled) {
    if (Record& record = state_->bodies.at(body); std::exchange(record.shape_enabled, enabled) != enabled) {
        state_->bodies.relations_changed(record);
    }
}

void World::set_whole(BodyId body, std::optional<std::uint64_t> tag) {
    if (Record& record = state_->bodies.at(body); std::exchange(record.whole, tag) != tag) {
        state_->bodies.relations_changed(record);
    }
}

JointId World::join(BodyId body, std::optional<BodyId> other, const JointDef& def) {
    return state_->joints.create(state_->bodies.at(body), other ? &state_->bodies.at(*other) : nullptr, def);
}

void World::destroy_joint(JointId joint) { state_->joints.destroy(joint); }
bool World::has_joint(JointId joint) const { return state_->joints.contains(joint); }
float World::joint_position(JointId joint) const { return state_->joints.position(joint); }
void World::set_motor(JointId joint, const std::optional<Motor>& motor) { state_->joints.set_motor(joint, motor); }
void World::set_length(JointId joint, float length) { state_->joints.set_length(joint, length); }

void World::step(float dt) { state_->step(std::max(checked(dt, 0.0F, 1.0F, "a step's time"), shortest_step)); }

std::span<const Contact> World::contacts() const { return state_->contacts.changes(); }

std::span<const Contact> World::crushes() const { return state_->crushes.begun(); }

std::span<const World::Move> World::moves() const { return state_->moves; }

bool World::touching(BodyId first, BodyId second) const { return state_->contacts.touching(first, second); }

Vec2 World::position(BodyId body) const { return state_->bodies.at(body).position(); }

float World::angle(BodyId body) const { return state_->bodies.at(body).angle(); }

Rect World::bounds(BodyId body) const { return state_->bodies.at(body).bounds(); }

void World::teleport(BodyId body, Vec2 position, float angle) {
    state_->bodies.teleport(state_->bodies.at(body), physics::checked_place(position, angle));
}

void World::move_to(BodyId body, Vec2 position, float angle) {
    glide(state_->bodies, state_->bodies.at(body), physics::checked_place(position, angle));
}

Vec2 World::velocity(BodyId body) const {
    const Record& record = state_->bodies.at(body);
    return record.glide.own ? physics::in_pixels(record.glide.own->velocity) : record.velocity();
}

void World::set_velocity(BodyId body, Vec2 velocity) {
    Record& record = state_->mover(body);
    record.drop_glide_velocity();
    record.simulated->SetLinearVelocity(in_metres(checked(velocity, rate_limit, "a body's velocity")));
    record.gait.pace.reset();
    record.gait.foothold.reset();
}

float World::spin(BodyId body) const {
    const Record& record = state_->bodies.at(body);
    if (record.glide.own) {
        return glm::degrees(record.glide.own->spin);
    }
    return record.simulated ? glm::degrees(record.simulated->GetAngularVelocity()) : 0.0F;
}

void World::set_spin(BodyId body, float spin) {
    Record& record = state_->mover(body);
    record.drop_glide_velocity();
    record.simulated->SetAngularVelocity(glm::radians(checked(spin, -rate_limit, rate_limit, "a body's spin")));
}

void World::apply_force(BodyId body, Vec2 force) {
    Record& record = state_->dynamic(body);
    const float mass = record.simulated->GetMass();
    record.thrust += checked(force, rate_limit * mass, "a force") / mass;
    record.simulated->SetAwake(true);
}

void World::apply_impulse(BodyId body, Vec2 impulse) {
    Record& record = state_->dynamic(body);
    const b2Vec2 blow = in_metres(checked(impulse, rate_limit * record.simulated->GetMass(), "an impulse"));
    record.simulated->ApplyLinearImpulseToCenter(blow, true);
    record.gait.foothold.reset();
}

void World::set_gravity_scale(BodyId body, float scale) {
    Record& record = state_->dynamic(body);
    if (checked(scale, -100.0F, 100.0F, "a body's gravity scale") != record.dynamics.gravity_scale) {
        record.dynamics.gravity_scale = scale;
        record.simulated->SetAwake(true);
    }
}

Vec2 World::up(BodyId body) const { return state_->bodies.up_for(state_->bodies.at(body)); }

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
