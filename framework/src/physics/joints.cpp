#include "physics/joints.hpp"

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_weld_joint.h>

namespace hooke::physics {
namespace {

bool is_dynamic(const b2Body& body) { return body.GetType() == b2_dynamicBody; }
bool can_turn(const b2Body& body) { return is_dynamic(body) && !body.IsFixedRotation(); }

b2Vec2 anchor_or(const std::optional<Vec2>& anchor, const b2Body& body) {
    return anchor ? in_metres(checked(*anchor, world_limit, "a joint's anchor")) : body.GetPosition();
}

float checked_length(float length) {
    return std::max(checked(length, 0.0F, world_limit, "a joint's length") / pixels_per_metre, b2_linearSlop);
}

JointLimits checked_limits(const std::optional<JointLimits>& limits) {
    const JointLimits given = limits.value_or(JointLimits{});
    const float low = checked(given.low, -world_limit, world_limit, "a joint's low limit");
    return {low, checked(given.high, low, world_limit, "a joint's high limit")};
}

Motor checked_motor(const std::optional<Motor>& motor) {
    const Motor given = motor.value_or(Motor{});
    return {checked(given.speed, -rate_limit, rate_limit, "a motor's speed"),
            checked(given.strength, 0.0F, rate_limit, "a motor's strength")};
}

void drive(b2RevoluteJoint& hinge, const Motor& motor, bool on) {
    const bool own = can_turn(*hinge.GetBodyB());
    const b2Body& driven = own ? *hinge.GetBodyB() : *hinge.GetBodyA();
    const b2Vec2 center = driven.GetLocalCenter();
    const b2Vec2 arm = center - (own ? hinge.GetLocalAnchorB() : hinge.GetLocalAnchorA());
    const float inertia = driven.GetInertia() + driven.GetMass() * (arm.LengthSquared() - center.LengthSquared());
    hinge.EnableMotor(on);
    hinge.SetMotorSpeed(glm::radians(motor.speed));
    hinge.SetMaxMotorTorque(std::max(inertia, 0.0F) * glm::radians(motor.strength));
}

void drive(b2PrismaticJoint& slider, const Motor& motor, bool on) {
    const b2Body& driven = is_dynamic(*slider.GetBodyB()) ? *slider.GetBodyB() : *slider.GetBodyA();
    slider.EnableMotor(on);
    slider.SetMotorSpeed(motor.speed / pixels_per_metre);
    slider.SetMaxMotorForce(driven.GetMass() * motor.strength / pixels_per_metre);
}

// Box2D measures its body B from its body A, so A is the other and B is the one that is joined to it.
struct JointMaker {
    b2World& simulation;
    b2Body& body;
    b2Body& other;
    bool to_world;

    b2Joint* operator()(const HingeJoint& hinge) const {
        if (!can_turn(body) && !can_turn(other)) {
            throw Error{"a hinge needs a body that can turn; give it .dynamics = {{.turns = true}}"};
        }
        const JointLimits limits = checked_limits(hinge.limits);
        const Motor motor = checked_motor(hinge.motor);
        b2RevoluteJointDef def;
        def.Initialize(&other, &body, anchor_or(hinge.pivot, body));
        def.enableLimit = hinge.limits.has_value();
        def.lowerAngle = glm::radians(limits.low);
        def.upperAngle = glm::radians(limits.high);
        auto* const joint = static_cast<b2RevoluteJoint*>(simulation.CreateJoint(&def));
        drive(*joint, motor, hinge.motor.has_value());
        return joint;
    }

    b2Joint* operator()(const RopeJoint& rope) const {
        b2DistanceJointDef def = tether(rope.anchor, rope.own_anchor, rope.length);
        def.maxLength = def.length;
        return simulation.CreateJoint(&def);
    }

    b2Joint* operator()(const SpringJoint& spring) const {
        b2DistanceJointDef def = tether(spring.anchor, spring.own_anchor, spring.length);
        b2LinearStiffness(def.stiffness, def.damping, checked(spring.frequency, 0.01F, 100.0F, "a spring's frequency"),
                          checked(spring.damping, 0.0F, 100.0F, "a spring's damping"), &other, &body);
        return simulation.CreateJoint(&def);
    }

    b2Joint* operator()(const SliderJoint& slider) const {
        const Vec2 axis = normalized(checked(slider.axis, world_limit, "a slider's axis"));
        if (axis == Vec2{}) {
            throw Error{"a slider's axis has no length; give it a direction, such as {{0, 1}}"};
        }
        const JointLimits limits = checked_limits(slider.limits);
        const Motor motor = checked_motor(slider.motor);
        b2PrismaticJointDef def;
        def.Initialize(&other, &body, body.GetWorldCenter(), {axis.x, axis.y});
        def.enableLimit = slider.limits.has_value();
        def.lowerTranslation = limits.low / pixels_per_metre;
        def.upperTranslation = limits.high / pixels_per_metre;
        auto* const joint = static_cast<b2PrismaticJoint*>(simulation.CreateJoint(&def));
        drive(*joint, motor, slider.motor.has_value());
        return joint;
    }

    b2Joint* operator()(const WeldJoint& /*weld*/) const {
        b2WeldJointDef def;
        def.Initialize(&other, &body, body.GetWorldCenter());
        return simulation.CreateJoint(&def);
    }

    b2DistanceJointDef tether(const std::optional<Vec2>& anchor, const std::optional<Vec2>& own_anchor,
                              std::optional<float> length) const {
        if (to_world && !anchor) {
            throw Error{"a rope or a spring to the world needs an .anchor"};
        }
        b2DistanceJointDef def;
        def.Initialize(&other, &body, anchor_or(anchor, other), anchor_or(own_anchor, body));
        def.length = length ? checked_length(*length) : def.length;
        def.minLength = 0.0F;
        def.maxLength = b2_maxFloat;
        def.collideConnected = true;
        return def;
    }
};

} // namespace

Joints::Joints(Bodies& bodies) : bodies_{bodies} { bodies.simulation().SetDestructionListener(this); }

JointId Joints::create(Record& body, Record* other, const JointDef& def) {
    if (&body == other) {
        throw Error{"a body cannot be joined to itself"};
    }
    if (body.type != Body::dynamic && (other == nullptr || other->type != Body::dynamic)) {
        throw Error{"a joint needs a body that it can move; make one of them Body::dynamic"};
    }
    const JointMaker maker{bodies_.simulation(), bodies_.simulated(body),
                           other ? bodies_.simulated(*other) : world_body(), other == nullptr};
    b2Joint* const joint = std::visit(maker, def);
    joint->GetUserData().pointer = ++made_;
    maker.body.SetAwake(true);
    maker.other.SetAwake(true);
    return joints_.emplace(JointId{made_}, joint).first->first;
}

void Joints::destroy(JointId id) {
    if (const auto entry = joints_.extract(id)) {
        b2Joint& joint = *entry.mapped();
        b2Body& body = *joint.GetBodyB();
        bodies_.simulation().DestroyJoint(&joint);
        refilter(body);
    }
}

float Joints::position(JointId id) const {
    const b2Joint& joint = at(id);
    switch (joint.GetType()) {
    case e_revoluteJoint: return glm::degrees(static_cast<const b2RevoluteJoint&>(joint).GetJointAngle());
    case e_prismaticJoint: return static_cast<const b2PrismaticJoint&>(joint).GetJointTranslation() * pixels_per_metre;
    case e_distanceJoint: return static_cast<const b2DistanceJoint&>(joint).GetCurrentLength() * pixels_per_metre;
    default: return 0.0F;
    }
}

void Joints::set_motor(JointId id, const std::optional<Motor>& motor) {
    b2Joint& joint = at(id);
    if (joint.GetType() == e_revoluteJoint) {
        drive(static_cast<b2RevoluteJoint&>(joint), checked_motor(motor), motor.has_value());
    } else if (joint.GetType() == e_prismaticJoint) {
        drive(static_cast<b2PrismaticJoint&>(joint), checked_motor(motor), motor.has_value());
    } else {
        throw Error{"only a hinge or a slider has a motor"};
    }
}

void Joints::set_length(JointId id, float length) {
    if (at(id).GetType() != e_distanceJoint) {
        throw Error{"only a rope or a spring has a length"};
    }
    auto& joint = static_cast<b2DistanceJoint&>(at(id));
    joint.SetLength(checked_length(length));
    if (joint.GetStiffness() == 0.0F) {
        joint.SetMaxLength(joint.GetLength());
    }
    joint.GetBodyA()->SetAwake(true);
    joint.GetBodyB()->SetAwake(true);
}

void Joints::SayGoodbye(b2Joint* joint) { joints_.erase(JointId{joint->GetUserData().pointer}); }

b2Joint& Joints::at(JointId id) const {
    const auto found = joints_.find(id);
    if (found == joints_.end()) {
        throw Error{"this joint was destroyed, or ended with one of its bodies, or was never made"};
    }
    return *found->second;
}

b2Body& Joints::world_body() {
    if (!world_body_) {
        const b2BodyDef def;
        world_body_ = bodies_.simulation().CreateBody(&def);
    }
    return *world_body_;
}

} // namespace hooke::physics
