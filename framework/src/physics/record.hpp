#pragma once

#include "physics/figure.hpp"

#include <hooke/physics/contact.hpp>

#include <box2d/b2_body.h>

#include <bit>
#include <optional>

namespace hooke::physics {

/// What a body that walks, or drops through a platform, is in the middle of.
struct Gait {
    std::optional<float> pace;   ///< The sideways px/s that the next step is to keep.
    float step_down = 0.0F;      ///< How far below the ground may be found again after this step, in px.
    std::optional<Hit> foothold; ///< The ground that it walked on, unless something has thrown it since.
    float sinking = 0.0F;        ///< The px that it has yet to fall before one-way platforms hold it again.
    Vec2 platform_velocity{};    ///< Of the platform that it drops through.
};

/// All that the world knows of one body.
struct Record {
    BodyId id;
    std::uint64_t tag = 0;
    Body type = Body::fixed;
    Collision collision;
    Figure figure;
    b2Transform place{};
    Vec2 last_move{};
    bool rested = true; ///< It is fixed, or slept as the last step began.
    float gravity_scale = 1.0F;
    Gait gait;
    b2Body* simulated = nullptr; ///< A fixed body has none until a dynamic one comes near.
    std::size_t mover_index = 0;

    /// The record behind one of Box2D's bodies.
    static Record& of(b2Body& body) { return *std::bit_cast<Record*>(body.GetUserData().pointer); }

    Vec2 position() const { return in_pixels(place.p); }
    float angle() const { return glm::degrees(place.q.GetAngle()); }
    Vec2 to_world(Vec2 local) const { return in_pixels(b2Mul(place, in_metres(local))); }
    Vec2 to_local(Vec2 world) const { return in_pixels(b2MulT(place, in_metres(world))); }
    Rect bounds() const { return to_world(figure.bounds()); }
    Vec2 velocity() const { return simulated ? in_pixels(simulated->GetLinearVelocity()) : Vec2{}; }

    Vec2 velocity_at(Vec2 point) const {
        return simulated ? in_pixels(simulated->GetLinearVelocityFromWorldPoint(in_metres(point))) : Vec2{};
    }

    Rect to_local(const Rect& world) const { return Rect::around(to_local(world.center()), turned_size(world.size())); }

    Rect to_world(const Rect& local) const { return Rect::around(to_world(local.center()), turned_size(local.size())); }

    /// The size of the upright box round a box that is turned by the body's angle, either way.
    Vec2 turned_size(Vec2 size) const {
        return std::abs(place.q.c) * size + std::abs(place.q.s) * Vec2{size.y, size.x};
    }
};

/// What two bodies do when they meet.
enum class Relation { ignore, sense, collide };

inline Relation relation(const Record& first, const Record& second) {
    const Collision& a = first.collision;
    const Collision& b = second.collision;
    if (&first == &second || ((a.ignores & b.groups) | (b.ignores & a.groups)) != 0) {
        return Relation::ignore;
    }
    const bool passes = ((a.passes & b.groups) | (b.passes & a.groups)) != 0;
    return a.sensor || b.sensor || passes ? Relation::sense : Relation::collide;
}

} // namespace hooke::physics
