#pragma once

#include <hooke/physics/shape.hpp>

#include <cstdint>

namespace hooke {

/// How a body moves.
enum class Body {
    none,      ///< There is no body.
    fixed,     ///< It stays where it is put, and costs nothing while no moving body is near.
    kinematic, ///< It moves at the velocity that it is given. It pushes and carries, and nothing stops it.
    dynamic,   ///< It falls, collides and can be pushed.
};

/// Names a body. It is safe to keep: once the body is destroyed, it names no other.
struct BodyId {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0; ///< 0 names no body.

    bool operator==(const BodyId&) const = default;
};

/// A set of up to 32 groups of bodies, one bit each. The game decides what they mean.
using Groups = std::uint32_t;

/// The group of a level's ground and sensors, and of any body that names no other.
inline constexpr Groups default_group = 1;

/// How a body meets others.
struct Collision {
    bool sensor = false;   ///< It stops nothing, and only reports what overlaps it.
    bool one_way = false;  ///< It stops only what comes down on it from above.
    float friction = 0.3F; ///< 0 is ice. A pair uses the geometric mean. Walls hold up no upright body.
    float bounce = 0.0F;   ///< The share of the closing speed that is given back, 0 to 1. A pair uses the larger.
    Groups groups = default_group; ///< The groups that it is in.
    Groups passes = 0;             ///< It goes through bodies in these groups, and reports them as a sensor would.
    Groups ignores = 0;            ///< It goes through bodies in these groups, and neither notices.

    bool operator==(const Collision&) const = default;
};

/// How a dynamic body answers to forces.
struct Dynamics {
    float mass = 1.0F;
    float gravity_scale = 1.0F;
    float drag = 0.0F;      ///< How fast it loses velocity, in 1/s.
    float spin_drag = 0.0F; ///< How fast it loses spin, in 1/s.
    bool turns = false;     ///< Whether collisions can turn it.
    bool bullet = false;    ///< Keeps it from tunnelling through dynamic bodies too.
};

/// All that a body is made from.
struct BodyDef {
    Body type = Body::fixed;
    Shape shape;
    Vec2 position{};
    float angle = 0.0F;
    Vec2 velocity{}; ///< In px/s.
    Collision collision;
    Dynamics dynamics;
    std::uint64_t tag = 0; ///< The owner's own mark, handed back in contacts and hits.
};

} // namespace hooke
