#include "physics/bodies.hpp"

#include <box2d/b2_fixture.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace hooke::physics {
namespace {

void check_type_and_collision(Body type, const Collision& collision) {
    if (type == Body::none) {
        throw Error{"a body's type is Body::none; make it fixed, kinematic or dynamic"};
    }
    checked(collision.friction, 0.0F, 100.0F, "a body's friction");
    checked(collision.bounce, 0.0F, 1.0F, "a body's bounce");
}

void check_def(const BodyDef& def) {
    check_type_and_collision(def.type, def.collision);
    checked(def.velocity, rate_limit, "a body's velocity");
    checked(def.dynamics.mass, 0.001F, 1.0e6F, "a body's mass");
    checked(def.dynamics.gravity_scale, -100.0F, 100.0F, "a body's gravity scale");
    checked(def.dynamics.drag, 0.0F, rate_limit, "a body's drag");
    checked(def.dynamics.spin_drag, 0.0F, rate_limit, "a body's spin drag");
}

// The mass is spread evenly over the bounds.
b2MassData mass_of(const Collider& collider, float mass) {
    const b2Vec2 center = in_metres(collider.bounds().center());
    const float offset = center.LengthSquared();
    const float spread = in_metres(glm::max(collider.bounds().size(), Vec2{1.0F})).LengthSquared() / 12.0F;
    // Box2D takes the offset off again, and asserts that rounding leaves something.
    return {.mass = mass, .center = center, .I = mass * (std::max(spread, offset / 1000.0F) + offset)};
}

// Terrain is large, and may be changed in parts, so its outlines are not kept.
Shape to_keep(const Shape& shape) { return shape.kind == Shape::Kind::terrain ? Shape::terrain({}) : shape; }

b2BodyType box2d_type(Body type) {
    return type == Body::fixed ? b2_staticBody : type == Body::dynamic ? b2_dynamicBody : b2_kinematicBody;
}

b2BodyDef body_def_of(Record& record) {
    b2BodyDef def;
    def.type = box2d_type(record.type);
    def.enabled = record.enabled;
    def.linearDamping = record.dynamics.drag;
    def.angularDamping = record.dynamics.spin_drag;
    def.gravityScale = record.dynamics.gravity_scale;
    def.fixedRotation = !record.dynamics.turns;
    def.bullet = record.dynamics.bullet;
    def.position = record.place.p;
    def.angle = in_radians(record.place.q);
    def.userData.pointer = reinterpret_cast<std::uintptr_t>(&record);
    return def;
}

} // namespace

b2Transform checked_place(Vec2 position, float angle) {
    constexpr float finite = std::numeric_limits<float>::max();
    const float turn = std::remainder(checked(angle, -finite, finite, "a body's angle"), 360.0F);
    return {in_metres(checked(position, world_limit, "a body's position")), b2Rot{glm::radians(turn)}};
}

void refilter(b2Body& body) {
    for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        fixture->Refilter();
    }
    body.SetTransform(body.GetPosition(), body.GetAngle()); // or new contacts would wait for the step's end
}

Bodies::Bodies() { // so that a step allocates nothing
    constexpr std::size_t usual_most_found = 256;
    simulated_terrain_.reserve(usual_most_fixtures);
    found_.reserve(usual_most_found);
}

BodyId Bodies::create(BodyDef def) {
    check_def(def);
    Shape shape = to_keep(def.shape);
    auto record = std::make_unique<Record>(Record{.tag = def.tag,
                                                  .type = def.type,
                                                  .collision = def.collision,
                                                  .dynamics = def.dynamics,
                                                  .shape = std::move(shape),
                                                  .collider = {std::move(def.shape), def.type, def.collision.sensor},
                                                  .place = checked_place(def.position, def.angle)});
    add_parts(*record);
    if (record->is_mover()) {
        record->simulated->SetLinearVelocity(in_metres(def.velocity));
        update_movers(*record, false);
    }
    wake_around(*record);

    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
        free_slots_.reserve(slots_.capacity()); // so that destroying never allocates
    }
    Slot& slot = slots_[free_slots_.back()];
    record->id = {free_slots_.back(), ++slot.generation};
    free_slots_.pop_back();
    slot.record = std::move(record);
    return slot.record->id;
}

void Bodies::destroy(Record& record) {
    remove_parts(record);
    if (record.simulated) {
        simulation_.DestroyBody(record.simulated);
    }
    if (record.is_mover()) {
        remove_mover(record);
    }
    free_slots_.push_back(record.id.slot);
    slots_[record.id.slot].record.reset();
}

void Bodies::teleport(Record& record, const b2Transform& place) {
    record.place = record.start;
    wake_around(record);
    record.place = record.start = place;
    record.glide.goal.reset();
    record.drop_glide_velocity();
    if (record.simulated) {
        record.simulated->SetTransform(place.p, in_radians(place.q));
    }
    reindex(record);
    wake_around(record);
}

void Bodies::make_kinematic(Record& record) {
    for (Part& part : record.collider.parts()) {
        fixed_index_.DestroyProxy(part.proxy);
        part.proxy = moving_index_.CreateProxy(in_metres(record.to_world(part.bounds)), &part);
        if (!part.simulated) {
            simulate(part);
        }
    }
    forget_terrain_of(record);
    record.type = Body::kinematic;
    record.simulated->SetType(b2_kinematicBody);
    update_movers(record, false);
}

void Bodies::rebuild(Record& record, Body type, const Collision& collision, const Shape* shape) {
    check_type_and_collision(type, collision);
    const bool cut_alike =
        (type == Body::dynamic) == (record.type == Body::dynamic) && collision.sensor == record.collision.sensor;
    std::optional<Collider> collider;
    if (shape) {
        collider.emplace(*shape, type, collision.sensor);
        record.shape = to_keep(*shape);
    } else if (!cut_alike && record.shape.kind == Shape::Kind::terrain) {
        throw Error{"terrain cannot become dynamic, or begin or cease to be a sensor; make another body"};
    } else if (!cut_alike) {
        collider.emplace(record.shape, type, collision.sensor);
    }

    teleport(record, b2Transform{record.place}); // which ends a glide, and wakes what leant on the old shape
    b2Body& body = simulated(record);
    const Velocities before{body.GetLinearVelocity(), body.GetAngularVelocity()};
    const bool moved = record.is_mover();
    remove_parts(record);
    while (b2Fixture* const fixture = body.GetFixtureList()) {
        body.DestroyFixture(fixture);
    }
    if (std::exchange(record.type, type) != type) {
        body.SetType(box2d_type(type));
        record.stop_stepping();
    }
    record.collision = collision;
    if (collider) {
        record.collider = std::move(*collider);
    }
    add_parts(record);
    body.SetLinearVelocity(before.velocity);
    body.SetAngularVelocity(before.spin);
    update_movers(record, moved);
    wake_around(record);
}

void Bodies::set_enabled(Record& record, bool enabled) {
    const bool moved = record.is_mover();
    teleport(record, b2Transform{record.place});
    record.enabled = enabled;
    record.stop_stepping();
    if (record.simulated) {
        record.simulated->SetEnabled(enabled);
    }
    update_movers(record, moved);
}

void Bodies::relations_changed(const Record& record) {
    if (record.simulated) {
        refilter(*record.simulated);
    }
    wake_around(record);
}

b2Body& Bodies::simulated(Record& record) {
    if (!record.simulated) {
        const b2BodyDef def = body_def_of(record);
        record.simulated = simulation_.CreateBody(&def);
    }
    return *record.simulated;
}

Record* Bodies::find(BodyId id) const {
    const bool current = id.slot < slots_.size() && slots_[id.slot].generation == id.generation;
    return current ? slots_[id.slot].record.get() : nullptr;
}

Record& Bodies::at(BodyId id) const {
    if (Record* record = find(id)) {
        return *record;
    }
    throw Error{"this body was destroyed, or never made; ask World::contains first"};
}

Vec2 Bodies::up() const {
    const float strength = glm::length(gravity());
    return strength > 0.0F ? -gravity() / strength : Vec2{0.0F, -1.0F};
}

void Bodies::set_gravity(Vec2 gravity) {
    simulation_.SetGravity(in_metres(gravity));
    for (Record* body : movers_) {
        body->simulated->SetAwake(true);
    }
    // Right turns the shorter way, so it follows gravity round a planet and stays put when gravity flips. After an
    // exact quarter turn it is to the right of the screen, or failing that to the right of one who stands.
    constexpr float tie = 0.001F;
    const Vec2 across = perpendicular(up());
    const float kept = glm::dot(across, right_);
    right_ = (std::abs(kept) > tie ? kept : across.x) < -tie ? -across : across;
}

void Bodies::prepare_around(const Record& mover) {
    const Rect bounds = mover.bounds();
    const float swing = mover.simulated->IsFixedRotation() ? 0.0F : glm::length(bounds.size()) / 2.0F;
    search(fixed_index_, bounds.grown(step_reach + swing), [this](Part& part) {
        if (!part.simulated && !part.owner->collision.sensor) {
            simulate(part);
        }
    });
}

void Bodies::follow(Record& mover) {
    mover.place = mover.start = mover.simulated->GetTransform();
    reindex(mover);
}

void Bodies::add_parts(Record& record) {
    for (Part& part : record.collider.parts()) {
        part.owner = &record;
        part.simulated = false;
        part.proxy = index_of(record).CreateProxy(in_metres(record.to_world(part.bounds)), &part);
        if (record.type != Body::fixed && !record.collision.sensor) {
            simulate(part);
        }
    }
    if (record.type != Body::fixed) {
        const b2MassData mass = mass_of(record.collider, record.dynamics.mass);
        simulated(record).SetMassData(&mass);
    }
}

void Bodies::remove_parts(const Record& record) {
    forget_terrain_of(record);
    for (const Part& part : record.collider.parts()) {
        index_of(record).DestroyProxy(part.proxy);
    }
}

void Bodies::update_movers(Record& record, bool was_mover) {
    if (record.is_mover() && !was_mover) {
        record.mover_index = movers_.size();
        movers_.push_back(&record);
    } else if (was_mover && !record.is_mover()) {
        remove_mover(record);
    }
}

void Bodies::remove_mover(const Record& record) {
    movers_.back()->mover_index = record.mover_index;
    movers_[record.mover_index] = movers_.back();
    movers_.pop_back();
}

void Bodies::simulate(Part& part) {
    Record& record = *part.owner;
    b2Body& body = simulated(record);
    record.collider.each_convex(part, [&](const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = record.collision.friction;
        fixture.restitution = record.collision.bounce;
        fixture.userData.pointer = reinterpret_cast<std::uintptr_t>(&part);
        body.CreateFixture(&fixture);
    });
    part.simulated = true;
    if (record.is_terrain()) {
        simulated_terrain_.push_back(&part);
    }
}

void Bodies::reindex(Record& record) {
    for (const Part& part : record.collider.parts()) {
        const Rect area = record.to_world(part.bounds).joined(placed_box(part.bounds, record.start));
        index_of(record).MoveProxy(part.proxy, in_metres(area), {0.0F, 0.0F});
    }
}

void Bodies::wake_around(const Record& record) {
    if (record.simulated) {
        record.simulated->SetAwake(true);
        for (const b2JointEdge* edge = record.simulated->GetJointList(); edge; edge = edge->next) {
            edge->other->SetAwake(true);
        }
    }
    if (!record.collision.sensor) {
        const float margin = record.type == Body::fixed ? step_reach : 0.0F;
        search(moving_index_, record.bounds().grown(margin), [](Part& part) { part.owner->simulated->SetAwake(true); });
    }
}

} // namespace hooke::physics
