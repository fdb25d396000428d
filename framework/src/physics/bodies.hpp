#pragma once

#include "physics/record.hpp"

#include <box2d/b2_dynamic_tree.h>
#include <box2d/b2_world.h>

#include <memory>
#include <vector>

namespace hooke::physics {

/// Throws `Error` for a position or an angle that no body may have.
b2Transform checked_place(Vec2 position, float angle);

/// Has Box2D ask again, before its next step, what a body collides with.
void refilter(b2Body& body);

/// Keeps the bodies, finds them by id and by place, and decides what Box2D gets to see.
///
/// Box2D gets a fixed part only when a dynamic body comes near it, and a fixed sensor never. So a huge level is
/// quick to add and costs nothing in a step. Terrain that is left behind is taken back, since Box2D copies its whole
/// tree each time that doubles. Queries use the index kept here, and change nothing.
class Bodies {
public:
    /// While Box2D has no more than this, it keeps them all.
    static constexpr int usual_most_fixtures = 6000;

    Bodies();

    BodyId create(BodyDef def);
    void destroy(Record& record);
    void teleport(Record& record, const b2Transform& place);
    /// As `World::replace_terrain`.
    void replace_terrain(Record& record, const Rect& area, std::vector<Outline> outlines);
    /// Lets a fixed body move from now on.
    void make_kinematic(Record& record);
    /// Makes a body anew with its id, velocity and joints, and without a `shape` with its own. A throw changes nothing.
    void rebuild(Record& record, Body type, const Collision& collision, const Shape* shape = nullptr);
    void set_enabled(Record& record, bool enabled);
    /// Call when what a body meets has changed.
    void relations_changed(const Record& record);
    /// Box2D's side of a body, which a fixed one may have lacked so far.
    b2Body& simulated(Record& record);

    /// Null for a body that is gone.
    Record* find(BodyId id) const;
    /// Throws `Error` for a body that is gone.
    Record& at(BodyId id) const;
    /// The bodies that are neither fixed nor switched off.
    std::span<Record* const> movers() const { return movers_; }

    b2World& simulation() { return simulation_; }
    Vec2 gravity() const { return in_pixels(simulation_.GetGravity()); }
    /// The unit vector against gravity.
    Vec2 up() const;
    /// The same for one body, on which gravity may act backwards.
    Vec2 up_for(const Record& body) const { return body.dynamics.gravity_scale < 0.0F ? -up() : up(); }
    /// The unit vector across gravity along which a positive walking speed goes.
    Vec2 right() const { return right_; }
    /// In px/s².
    void set_gravity(Vec2 gravity);

    /// Hands Box2D the fixed parts that a dynamic body could reach in one step.
    void prepare_around(const Record& mover);
    /// Takes back some terrain that no moving body is near, if Box2D has too much. Call it once a step.
    void release_far_terrain();
    /// Takes over where Box2D has put a body.
    void follow(Record& mover);
    /// Call when a body's `place` has changed.
    void reindex(Record& record);

    /// Calls `visit` with each part in or near `area`.
    template <class Visit>
    void each_part(const Rect& area, Visit visit) const {
        search(fixed_index_, area, visit);
        search(moving_index_, area, visit);
    }

    /// The same, but not for fixed bodies.
    template <class Visit>
    void each_moving_part(const Rect& area, Visit visit) const {
        search(moving_index_, area, visit);
    }

    /// Calls `visit` with each part near a line. It returns the share of the line that is still of interest.
    template <class Visit>
    void each_part_along(const Segment& line, Visit visit) const {
        for (const b2DynamicTree* index : {&fixed_index_, &moving_index_}) {
            Visitor<Visit> visitor{*index, visit};
            index->RayCast(&visitor, {in_metres(line.from), in_metres(line.to), 1.0F});
        }
    }

private:
    static constexpr float step_reach = longest_move + 16.0F; // px, with room for the solver's corrections

    struct Slot {
        std::unique_ptr<Record> record;
        std::uint32_t generation = 0;
    };

    template <class Visit>
    struct Visitor {
        const b2DynamicTree& index;
        Visit& visit;

        Part& part(int proxy) const { return *static_cast<Part*>(index.GetUserData(proxy)); }
        // NOLINTBEGIN(readability-identifier-naming): Box2D calls these by name
        bool QueryCallback(int proxy) { return visit(part(proxy)), true; }
        float RayCastCallback(const b2RayCastInput& /*ray*/, int proxy) { return visit(part(proxy)); }
        // NOLINTEND(readability-identifier-naming)
    };

    template <class Visit>
    static void search(const b2DynamicTree& index, const Rect& area, Visit visit) {
        Visitor<Visit> visitor{index, visit};
        index.Query(&visitor, in_metres(area));
    }

    b2DynamicTree& index_of(const Record& record) { return record.type == Body::fixed ? fixed_index_ : moving_index_; }
    void add_parts(Record& record);
    void remove_parts(const Record& record);
    void update_movers(Record& record, bool was_mover);
    void remove_mover(const Record& record);
    void simulate(Part& part);
    void forget_terrain_of(const Record& record);
    std::span<b2Fixture* const> fixtures_near(const Record& record, const Rect& area);
    void drop_fixtures(Record& record, const Rect& area);
    void wake_around(const Record& record);

    b2World simulation_{{0.0F, 0.0F}};
    Vec2 right_{1.0F, 0.0F};
    b2DynamicTree fixed_index_;
    b2DynamicTree moving_index_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<Record*> movers_;
    std::vector<Part*> simulated_terrain_; // oldest first
    std::vector<b2Fixture*> found_;
};

} // namespace hooke::physics
