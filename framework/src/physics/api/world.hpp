#pragma once

#include <hooke/physics/contact.hpp>
#include <hooke/physics/joint.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// Rigid bodies in pixels, on Box2D. It calls nothing back, so any call is legal at any time.
///
/// A number that is not finite or out of range, and the id of a destroyed body, throw `Error`. A fall levels off at
/// 64 px a step. "Up" is against gravity, or up the screen where there is none.
class World {
public:
    /// A body's place after a step.
    struct Move {
        std::uint64_t tag = 0;
        Vec2 position{};
        float angle = 0.0F;
        BodyId carrier; ///< The kinematic or dynamic body that it stands on, if any.
    };

    /// One straight piece of a body's outline.
    struct Edge {
        Segment segment;
        Body type = Body::fixed;
        bool sensor = false;
        bool one_way = false;
    };

    /// An empty world without gravity.
    World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// In px/s².
    Vec2 gravity() const;
    /// Sets the gravity, in px/s².
    void set_gravity(Vec2 gravity);

    /// Adds a body. A level's ground is one fixed body of `Shape::terrain`.
    BodyId create(BodyDef def);
    /// Gives fixed terrain the edges of `outlines` within `area`, both from the body's position, and keeps the rest.
    ///
    /// Where the old and the new agree round the area's border, they join without a seam.
    void replace_terrain(BodyId body, const Rect& area, std::vector<Outline> outlines);
    /// Removes a body, if it is still there. Its contacts end in the next step.
    void destroy(BodyId body);
    /// Whether `body` is still there.
    bool contains(BodyId body) const;

    /// How a body moves.
    Body type(BodyId body) const;
    /// Changes how a body moves. Like the other changes, it keeps the body's id and joints, and touches that still
    /// hold.
    void set_type(BodyId body, Body type);
    /// Changes a body's shape.
    void set_shape(BodyId body, const Shape& shape);
    /// How a body meets others.
    Collision collision(BodyId body) const;
    /// Changes how a body meets others.
    void set_collision(BodyId body, const Collision& collision);
    /// Whether a body is switched on.
    bool enabled(BodyId body) const;
    /// While a body is off, it stays where it is and keeps its velocity for later, and nothing meets or finds it.
    void set_enabled(BodyId body, bool enabled);
    /// Whether a body's shape is switched on.
    bool shape_enabled(BodyId body) const;
    /// While its shape is off, a body moves on, and nothing meets or finds it.
    void set_shape_enabled(BodyId body, bool enabled);
    /// Makes a body a part of the whole with this tag, or of none. It never meets that, or another of its parts.
    void set_whole(BodyId body, std::optional<std::uint64_t> tag);

    /// Joins a body to another, or without one to the world. One must be dynamic. The joint ends with either.
    JointId join(BodyId body, std::optional<BodyId> other, const JointDef& def);
    /// Removes a joint, if it is still there.
    void destroy_joint(JointId joint);
    /// Whether a joint is still there.
    bool has_joint(JointId joint) const;
    /// A hinge's degrees or a slider's px from where it was made, or the px between the ends of a rope or a spring.
    float joint_position(JointId joint) const;
    /// Drives a hinge or a slider, or with none lets it run free.
    void set_motor(JointId joint, const std::optional<Motor>& motor);
    /// Changes the length of a rope or a spring, in px.
    void set_length(JointId joint, float length);

    /// Advances by `dt` seconds, at most 1.
    void step(float dt);
    /// What the last step ended, then what it began, in an order that is the same on every run.
    std::span<const Contact> contacts() const;
    /// The dynamic bodies, as `first`, that the last step trapped between a kinematic `second` and something solid.
    ///
    /// The kinematic body passes through each, until the two have parted.
    std::span<const Contact> crushes() const;
    /// The bodies that the last step moved.
    std::span<const Move> moves() const;
    /// Whether the two touched or overlapped in the last step.
    bool touching(BodyId first, BodyId second) const;

    /// Where a body is.
    Vec2 position(BodyId body) const;
    /// How far a body is turned, from -180 to 180 degrees.
    float angle(BodyId body) const;
    /// The smallest rectangle that holds a body.
    Rect bounds(BodyId body) const;
    /// Puts a body somewhere else at once. It keeps its velocity.
    void teleport(BodyId body, Vec2 position, float angle);
    /// The same, but in the next step a body that is not dynamic carries and pushes others as if it had travelled
    /// there.
    ///
    /// A fixed one becomes kinematic for that. More than 64 px or 45 degrees since the last step is a teleport.
    void move_to(BodyId body, Vec2 position, float angle);

    /// In px/s.
    Vec2 velocity(BodyId body) const;
    /// Sets the velocity of a body that is not fixed.
    void set_velocity(BodyId body, Vec2 velocity);
    /// In degrees a second.
    float spin(BodyId body) const;
    /// Sets the spin of a body that is not fixed.
    void set_spin(BodyId body, float spin);
    /// Pushes a dynamic body all through the next step. The force is its mass times px/s².
    void apply_force(BodyId body, Vec2 force);
    /// Strikes a dynamic body. The impulse is its mass times px/s.
    void apply_impulse(BodyId body, Vec2 impulse);
    /// Sets how much of the gravity acts on a dynamic body.
    void set_gravity_scale(BodyId body, float scale);
    /// The way against the gravity that acts on a body, which a scale below zero turns over.
    Vec2 up(BodyId body) const;

    /// What a dynamic body stands on: a surface just below it and no steeper than 50 degrees. It needs gravity.
    std::optional<Ground> ground(BodyId body) const;
    /// For the next step, moves a dynamic body sideways at `speed` px/s, to the right if positive.
    ///
    /// On the ground it rides along, and follows slopes without sliding or hopping. In the air it goes on falling.
    /// A later `set_velocity`, as for a jump, cancels it. Right turns as gravity turns, but stays when gravity flips.
    void walk(BodyId body, float speed);
    /// Lets a body fall through the one-way platform that it stands on. False if it stands on none.
    bool drop_through(BodyId body);

    /// The first body on the line between two points. It misses what it starts in, and one-way bodies from below.
    std::optional<Hit> raycast(Vec2 from, Vec2 to, const QueryFilter& filter = {}) const;
    /// The first thing that would stop `body` if it stood at `from` and went straight to `to`.
    std::optional<Hit> sweep(BodyId body, Vec2 from, Vec2 to) const;
    /// Fills `found` with the bodies that overlap `area`, each once. Solid terrain counts only at its rim.
    void query(const Rect& area, std::vector<BodyId>& found, const QueryFilter& filter = {}) const;
    /// The tag that a body was made with.
    std::uint64_t tag(BodyId body) const;
    /// Shows `visit` the edges in and near `area`, for a debug overlay.
    void visit_edges(const Rect& area, const std::function<void(const Edge&)>& visit) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hooke
