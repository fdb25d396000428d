#pragma once

#include "physics/bodies.hpp"

#include <hooke/physics/contact.hpp>

#include <box2d/b2_world_callbacks.h>

namespace hooke::physics {

/// Notes every pair of bodies that touches during a step, and reports how that differs from the step before.
class Contacts : public b2ContactFilter, public b2ContactListener {
public:
    explicit Contacts(Bodies& bodies);

    /// Call before Box2D advances by `dt` seconds.
    void begin_substep(float dt) { dt_ = dt; }
    /// Call once the bodies have followed Box2D.
    void end_substep();
    /// Call after a step's last substep.
    void finish_step();

    std::span<const Contact> changes() const { return changes_; }
    bool touching(BodyId first, BodyId second) const;

private:
    bool ShouldCollide(b2Fixture* first, b2Fixture* second) override;
    void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override;

    void note(const Record& first, const Record& second, Vec2 point, Vec2 normal);
    void note_sleepers();
    void note_overlaps(const Record& mover);

    Bodies& bodies_;
    float dt_ = 0.0F;
    std::vector<Contact> now_;
    std::vector<Contact> before_; // sorted by pair, each pair once
    std::vector<Contact> changes_;
};

} // namespace hooke::physics
