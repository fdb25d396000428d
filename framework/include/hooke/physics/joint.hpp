#pragma once

#include <hooke/core/math.hpp>

#include <cstdint>
#include <optional>
#include <variant>

namespace hooke {

/// How far a joint may go either way from where it was made: in degrees for a hinge, and in px for a slider.
struct JointLimits {
    float low = 0.0F;
    float high = 0.0F;
};

/// Drives a hinge, in degrees clockwise, or a slider, in px along its axis. One of speed 0 is a brake.
struct Motor {
    float speed = 0.0F;         ///< A second.
    float strength = 10'000.0F; ///< The most that it could speed up the joined body alone, a second squared.
};

/// Lets a body turn about a point of the other. Its `Dynamics` need `turns`.
struct HingeJoint {
    std::optional<Vec2> pivot; ///< In the world. The default is the body's position.
    std::optional<JointLimits> limits;
    std::optional<Motor> motor;
};

/// Keeps a body within a distance of a point of the other. The two still collide.
struct RopeJoint {
    std::optional<Vec2> anchor;     ///< The far end, in the world. The default is the other's position.
    std::optional<Vec2> own_anchor; ///< The near end. The default is the body's position.
    std::optional<float> length;    ///< In px. The default is the distance now.
};

/// Pulls and pushes a body to a distance from a point of the other. The two still collide.
struct SpringJoint {
    std::optional<Vec2> anchor;     ///< The far end, in the world. The default is the other's position.
    std::optional<Vec2> own_anchor; ///< The near end. The default is the body's position.
    std::optional<float> length;    ///< At rest, in px. The default is the distance now.
    float frequency = 2.0F;         ///< Bounces a second, whatever the masses.
    float damping = 0.3F;           ///< 0 bounces on and on, and 1 does not overshoot.
};

/// Lets a body move along one line of the other, without turning.
struct SliderJoint {
    Vec2 axis{1.0F, 0.0F}; ///< In the world.
    std::optional<JointLimits> limits;
    std::optional<Motor> motor;
};

/// Makes two bodies move as one.
struct WeldJoint {};

/// One of the ways to join two bodies, as they lie now.
using JointDef = std::variant<HingeJoint, RopeJoint, SpringJoint, SliderJoint, WeldJoint>;

/// Names a joint. It is safe to keep: once the joint has gone, it names no other. The default names none.
enum class JointId : std::uint64_t {};

} // namespace hooke
