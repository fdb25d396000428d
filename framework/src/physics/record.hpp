#pragma once

#include "physics/collider.hpp"

#include <hooke/physics/contact.hpp>

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

namespace hooke::physics {

/// What a body that walks, or drops through a platform, is in the middle of.
struct Gait {
    std::optional<float> pace;   ///< The sideways px/s that the next step is to keep.
    float sideways = 0.0F;       ///< The px/s that it set out with, its ground's included.
    float step_down = 0.0F;      ///< How far below the ground may be found again after this step, in px.
    std::optional<Hit> foothold; ///< The ground that it walked on, unless something has thrown it since.
    std::optional<Vec2> landing; ///< The normal of the slope that it has come down on in this step.
    float sinking = 0.0F;        ///< The px that it has yet to fall before one-way platforms hold it again.
    Vec2 platform_velocity{};    ///< Of the platform that it drops through.
};

/// A velocity and a spin, in Box2D's units.
struct Velocities {
    b2Vec2 velocity{0.0F, 0.0F};
    float spin = 0.0F;
};

/// How a platform that is moved by its position is taken there.
struct Glide {
    std::optional<b2Transform> goal; ///< Where it was put since the last step.
    std::optional<Velocities> own;   ///< What it had before Box2D was given that of the glide as well.
};

/// What a body's contacts were when it was last awake.
struct Support {
    BodyId ground;        ///< What it stands on, if it is upright. A moving body goes before a fixed one.
    bool gripped = false; ///< Friction works on it.
    bool pushed = false;  ///< It touches a kinematic body.
};

/// The upright box round `rect` when that is turned and then moved by `place`.
inline Rect placed_box(const Rect& rect, const b2Transform& place) {
    const Vec2 size = rect.size();
    return Rect::around(in_pixels(b2Mul(place, in_metres(rect.center()))),
                        std::abs(place.q.c) * size + std::abs(place.q.s) * Vec2{size.y, size.x});
}

/// The same, the other way.
inline Rect unplaced_box(const Rect& rect, const b2Transform& place) {
    return Rect::around(in_pixels(b2MulT(place, in_metres(rect.center()))),
                        placed_box(rect, {{0.0F, 0.0F}, place.q}).size());
}

/// All that the world knows of one body.
struct Record {
    BodyId id;
    std::uint64_t tag = 0;
    Body type = Body::fixed;
    Collision collision;
    Dynamics dynamics;
    Shape shape; ///< As it was given, since another type of body has it cut differently.
    Collider collider;
    bool enabled = true;
    bool shape_enabled = true;
    std::optional<std::uint64_t> whole; ///< The tag of what it is a part of.
    b2Transform place{};
    b2Transform start = place; ///< Where the next step takes it from. It is not `place` before a glide.
    Vec2 last_move{};
    Vec2 last_velocity{}; ///< As the last step ended, in px/s.
    bool rested = true;   ///< It is fixed, or slept as the last step began.
    Vec2 thrust{};        ///< What forces add to its acceleration in the next step, in px/s².
    Gait gait;
    Glide glide;
    Support support;
    float squeeze = 0.0F;         ///< How far it has been pushed with nowhere to go, in px.
    std::vector<BodyId> crushers; ///< The kinematic bodies that are passing through it.
    b2Body* simulated = nullptr;  ///< A fixed body has none until a dynamic one comes near.
    std::size_t mover_index = 0;

    /// The record behind one of Box2D's bodies.
    static Record& of(b2Body& body) { return *std::bit_cast<Record*>(body.GetUserData().pointer); }

    /// Whether anything can meet it.
    bool tangible() const { return enabled && shape_enabled; }
    /// Whether steps move it.
    bool is_mover() const { return enabled && type != Body::fixed; }

    /// Whether it is fixed, solid and made of edges.
    bool is_terrain() const {
        const std::list<Part>& parts = collider.parts();
        return type == Body::fixed && !collision.sensor &&
               (parts.empty() || std::holds_alternative<Part::Run>(parts.front().form) ||
                std::holds_alternative<Part::Patch>(parts.front().form));
    }

    /// Whether a joint keeps the two from colliding.
    bool is_joined_to(const Record& other) const {
        for (const b2JointEdge* edge = simulated ? simulated->GetJointList() : nullptr; edge; edge = edge->next) {
            if (edge->other == other.simulated && !edge->joint->GetCollideConnected()) {
                return true;
            }
        }
        return false;
    }

    Vec2 position() const { return in_pixels(place.p); }
    float angle() const { return glm::degrees(in_radians(place.q)); }
    Vec2 to_world(Vec2 local) const { return in_pixels(b2Mul(place, in_metres(local))); }
    Vec2 to_local(Vec2 world) const { return in_pixels(b2MulT(place, in_metres(world))); }
    Rect bounds() const { return to_world(collider.bounds()); }
    Vec2 velocity() const { return simulated ? in_pixels(simulated->GetLinearVelocity()) : Vec2{}; }

    Vec2 velocity_at(Vec2 point) const {
        return simulated ? in_pixels(simulated->GetLinearVelocityFromWorldPoint(in_metres(point))) : Vec2{};
    }

    Rect to_local(const Rect& world) const { return unplaced_box(world, place); }
    Rect to_world(const Rect& local) const { return placed_box(local, place); }

    /// No point of it moves faster, in px/s.
    float top_speed() const {
        const float radius = glm::length(glm::max(-collider.bounds().min, collider.bounds().max));
        return glm::length(velocity()) + std::abs(simulated->GetAngularVelocity()) * radius;
    }

    bool is_crushed_by(const Record& other) const { return std::ranges::find(crushers, other.id) != crushers.end(); }

    /// Forgets what steps were doing to it, as it is switched on or off or changes its type.
    void stop_stepping() {
        last_move = last_velocity = thrust = {};
        rested = type == Body::fixed;
        gait = {};
        support = {};
    }

    /// Leaves Box2D with the body's own velocity and spin.
    void drop_glide_velocity() {
        if (glide.own) {
            simulated->SetLinearVelocity(glide.own->velocity);
            simulated->SetAngularVelocity(glide.own->spin);
            glide.own.reset();
        }
    }
};

/// What two bodies do when they meet.
enum class Relation { ignore, sense, collide };

inline Relation relation(const Record& first, const Record& second) {
    const Collision& a = first.collision;
    const Collision& b = second.collision;
    const bool one_whole = first.whole == second.whole.value_or(second.tag) || second.whole == first.tag;
    const bool one_thing = &first == &second || one_whole || first.is_joined_to(second);
    if (one_thing || !first.tangible() || !second.tangible() ||
        ((a.ignores & b.groups) | (b.ignores & a.groups)) != 0) {
        return Relation::ignore;
    }
    const bool passes = ((a.passes & b.groups) | (b.passes & a.groups)) != 0;
    return a.sensor || b.sensor || passes ? Relation::sense : Relation::collide;
}

} // namespace hooke::physics
