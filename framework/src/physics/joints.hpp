#pragma once

#include "physics/bodies.hpp"

#include <hooke/physics/joint.hpp>

#include <box2d/b2_joint.h>
#include <box2d/b2_world_callbacks.h>

#include <map>

namespace hooke::physics {

/// Makes Box2D's joints from definitions in pixels, and finds them by id. Each ends with either of its bodies.
class Joints : public b2DestructionListener {
public:
    explicit Joints(Bodies& bodies);

    /// Without an `other`, joins `body` to the world.
    JointId create(Record& body, Record* other, const JointDef& def);
    void destroy(JointId id);
    bool contains(JointId id) const { return joints_.contains(id); }

    float position(JointId id) const;
    void set_motor(JointId id, const std::optional<Motor>& motor);
    void set_length(JointId id, float length);

private:
    void SayGoodbye(b2Joint* joint) override;
    void SayGoodbye(b2Fixture* /*fixture*/) override {}

    b2Joint& at(JointId id) const;
    b2Body& world_body();

    Bodies& bodies_;
    b2Body* world_body_ = nullptr; // what stands for the world in a joint
    std::map<JointId, b2Joint*> joints_;
    std::uintptr_t made_ = 0;
};

} // namespace hooke::physics
