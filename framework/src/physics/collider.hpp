#pragma once

#include "core/api/splice.hpp"
#include "physics/units.hpp"

#include <hooke/physics/body.hpp>

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

#include <list>
#include <span>
#include <variant>
#include <vector>

namespace hooke::physics {

struct Record;

/// A piece of a body that is small enough to be found, and handed to Box2D, on its own.
struct Part {
    /// Some consecutive edges of a rim.
    struct Run {
        std::size_t rim = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };
    /// The area within a sensor's rim.
    struct Inside {
        std::size_t rim = 0;
    };
    /// Edges of terrain that has been changed, in no order.
    using Patch = std::vector<LinkedEdge>;

    std::variant<b2CircleShape, b2PolygonShape, Run, Inside, Patch> form;
    Rect bounds; ///< From the body's position, unturned.
    Record* owner = nullptr;
    int proxy = 0;          ///< In the index of parts.
    bool simulated = false; ///< Whether Box2D has it.
};

/// A shape, cleaned of all that Box2D would assert on and cut into parts.
class Collider {
public:
    /// Throws `Error` for a shape that such a body cannot have.
    Collider(Shape shape, Body type, bool sensor);

    std::list<Part>& parts() { return parts_; }
    const std::list<Part>& parts() const { return parts_; }
    const Rect& bounds() const { return bounds_; }

    /// The edges that terrain of these outlines would have. Throws `Error` as the constructor does.
    static std::vector<LinkedEdge> edges_of(std::vector<Outline> outlines);
    /// Moves those of a part's edges that touch `area` to `taken`. True if that leaves it none.
    bool take_edges(Part& part, const Rect& area, std::vector<LinkedEdge>& taken) const;
    /// Makes a part of some edges, in the place of one that has none, or else as a new one.
    Part& add_patch(std::vector<LinkedEdge> edges, Part* emptied);

    /// How far the true surface lies outside one of this collider's convex shapes, in metres.
    float surface(const b2Shape& convex) const;
    /// Whether `part` is the inside of a sensor and holds `point`.
    bool encloses(const Part& part, Vec2 point) const;
    /// Whether the rims wind round `point`.
    bool surrounds(Vec2 point) const;
    /// Some point of `part`.
    Vec2 anchor(const Part& part) const;

    /// Calls `visit` with each convex shape of `part`.
    template <class Visit>
    void each_convex(const Part& part, Visit visit) const {
        each_convex_near(part, part.bounds, visit);
    }

    /// The same, but it passes over the edges that are well clear of `area`, which is in the collider's own frame.
    template <class Visit>
    void each_convex_near(const Part& part, const Rect& area, Visit visit) const {
        if (const auto* circle = std::get_if<b2CircleShape>(&part.form)) {
            visit(*circle);
        } else if (const auto* polygon = std::get_if<b2PolygonShape>(&part.form)) {
            visit(*polygon);
        } else if (const auto* run = std::get_if<Part::Run>(&part.form)) {
            const Outline& rim = rims_[run->rim];
            const Rect reach = area.grown(2.0F); // px, for Box2D's skins
            for (std::size_t index = run->first; index < run->first + run->count; ++index) {
                const Vec2 from = rim.points[index];
                const Vec2 to = rim.points[index + 1 < rim.points.size() ? index + 1 : 0];
                if (reach.overlaps({glm::min(from, to), glm::max(from, to)})) {
                    visit(shape_of(edge(rim, index)));
                }
            }
        } else if (const auto* patch = std::get_if<Part::Patch>(&part.form)) {
            for (const LinkedEdge& own : *patch) {
                if (area.grown(2.0F).overlaps({glm::min(own.from, own.to), glm::max(own.from, own.to)})) {
                    visit(shape_of(own));
                }
            }
        }
    }

private:
    static LinkedEdge edge(const Outline& rim, std::size_t index);
    static b2EdgeShape shape_of(const LinkedEdge& edge);

    void add_box(const Rect& rect);
    void add_capsule(const Rect& rect);
    void add_polygon(const Outline& outline, Body type, bool sensor);
    void add_convex(std::span<const Vec2> points);
    void add_rim(Outline outline, bool sensor);

    std::vector<Outline> rims_;
    std::list<Part> parts_; // a list, since the index points to them
    Rect bounds_;
    float inset_ = 0.0F; // px
};

} // namespace hooke::physics
