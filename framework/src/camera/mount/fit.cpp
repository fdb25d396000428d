#include "camera/mount/fit.hpp"

#include "camera/mount/fence.hpp"
#include "camera/mount/half_spaces.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float fit_tolerance = 0.002F; // px
constexpr double smallest_half = 0.01;  // px
constexpr float anchor_inset = 0.02F;   // px, so that rounding never loses it

// How much dearer it is to shrink than to slide. Beside a slanting wall, a pixel of size can cost many of sliding.
constexpr double usual_zoom_cost = 6.0;
constexpr double last_resort_zoom_cost = 1.0e4;

// At one angle a view is three numbers: its centre's offset from the anchor, and its half diagonal. Every rule is
// linear in them, and distance between two such points is about how far the corners move.
class ViewSpace {
public:
    ViewSpace(const Box& wanted, const FitRules& rules, double zoom_cost)
        : wanted_{wanted}, anchor_{rules.anchor}, diagonal_{glm::length(wanted.half)}, zoom_cost_{zoom_cost} {
        keep_to({{0.0, 0.0, 1.0}, diagonal_});
        keep_to({{0.0, 0.0, -1.0}, -smallest_half});
        for (std::size_t side = 0; side < 4; ++side) {
            const Vec2 way = wanted.outward(side);
            const float inset = wanted.half_towards(side) * (side < 2 ? rules.inset.x : rules.inset.y);
            const float held = wanted.half_towards(side) - inset;
            keep_to({{way, -held / diagonal_}, std::max(0.0F, glm::dot(rules.lead, way)) - anchor_inset});
            if (rules.limits[side] < unlimited) {
                add(Fence{way, std::max(rules.limits[side], inset + thinnest_fence)});
            }
        }
    }

    bool is_full() const { return count_ == spaces_.size(); }

    void add(const Fence& fence) { keep_to({{fence.way, wanted_.radius(fence.way) / diagonal_}, fence.distance}); }

    // Asking for a larger view than is allowed makes the first stretch of sliding free of any zoom.
    Box best() const {
        if (worst_breach_ <= fit_tolerance / 2.0F) {
            return wanted_;
        }
        const glm::dvec3 inflated = start() + glm::dvec3{0.0, 0.0, zoom_cost_ * worst_breach_};
        const glm::dvec3 point = nearest_inside(inflated, std::span{spaces_}.first(count_));
        Box box = wanted_;
        box.center = anchor_ + Vec2{point};
        if (diagonal_ - point.z > fit_tolerance / 4.0F) {
            box.half *= std::max(point.z, smallest_half) / diagonal_;
        }
        return box;
    }

private:
    glm::dvec3 start() const { return {wanted_.center - anchor_, diagonal_}; }

    void keep_to(const HalfSpace& space) {
        spaces_.at(count_++) = space;
        worst_breach_ = std::max(worst_breach_, glm::dot(space.normal, start()) - space.limit);
    }

    Box wanted_;
    Vec2 anchor_;
    double diagonal_;
    double zoom_cost_;
    std::array<HalfSpace, 32> spaces_;
    std::size_t count_ = 0;
    double worst_breach_ = 0.0;
};

// Of the faces that `box` runs into, the fence that is nearest to `guide`.
std::optional<Fence> next_fence(const Box& box, const Box& guide, Vec2 anchor, const Surroundings& nearby) {
    std::optional<Fence> nearest;
    float least_growth = unlimited;
    for (const NearFace& face : nearby.faces()) {
        if (depth_in(face, face.margin, box, anchor) > fit_tolerance + rounding_at(anchor) / 2.0F) {
            const Fence fence = best_fence(face, guide, anchor);
            if (const float growth = fence.gap(guide, anchor) / guide.radius(fence.way); growth < least_growth) {
                least_growth = growth;
                nearest = fence;
            }
        }
    }
    return nearest;
}

// The last resort among a thicket of faces: shrink towards the anchor until clear of each.
Box shrunk_clear(Box box, Vec2 anchor, const Surroundings& nearby) {
    for (const NearFace& face : nearby.faces()) {
        if (depth_in(face, face.margin, box, anchor) > 0.0F) {
            const Fence fence = best_fence(face, box, anchor);
            const float share = fence.distance / box.reach(anchor, fence.way);
            box.center = anchor + (box.center - anchor) * share;
            box.half *= share;
        }
    }
    return box;
}

Pose fit_at_cost(const View& view, Box guide, const FitRules& rules, double zoom_cost, const Surroundings& nearby) {
    const Box wanted{view};
    guide.right = wanted.right;
    // Only faces that are in the way get a fence, so one that is out of the way can never hinder.
    ViewSpace space{wanted, rules, zoom_cost};
    Box box = space.best();
    while (const std::optional<Fence> fence = next_fence(box, guide, rules.anchor, nearby)) {
        if (space.is_full()) {
            box = shrunk_clear(box, rules.anchor, nearby);
            break;
        }
        space.add(*fence);
        box = space.best();
    }
    return {box.center, view.pose.angle, view.pose.zoom * (wanted.half.y / box.half.y)};
}

} // namespace

Pose fit(const View& wanted, const Box& guide, const FitRules& rules, const Surroundings& nearby) {
    const Pose pose = fit_at_cost(wanted, guide, rules, usual_zoom_cost, nearby);
    if (pose.zoom <= rules.max_zoom || wanted.pose.zoom > rules.max_zoom) {
        return pose;
    }
    View smallest = wanted;
    smallest.pose.zoom = rules.max_zoom;
    return fit_at_cost(smallest, guide, rules, last_resort_zoom_cost, nearby);
}

} // namespace hooke
