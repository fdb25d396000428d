#include "camera/mount/fit.hpp"

#include "camera/mount/fence.hpp"
#include "camera/mount/half_spaces.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float fit_tolerance = 0.002F; // px
constexpr double smallest_half = 0.01;  // px

// At one angle a view is three numbers: its centre's offset from the anchor, and its half diagonal. Every rule is
// linear in them, and distance between two such points is about how far the corners move.
class ViewSpace {
public:
    ViewSpace(const Box& wanted, const FitRules& rules)
        : wanted_{wanted}, anchor_{rules.anchor}, diagonal_{glm::length(wanted.half)}, zoom_cost_{rules.zoom_cost} {
        keep_to({{0.0, 0.0, 1.0}, diagonal_});
        keep_to({{0.0, 0.0, -1.0}, -smallest_half});
        for (std::size_t side = 0; side < 4; ++side) {
            const Vec2 way = wanted.outward(side);
            const float inset = wanted.half_towards(side) * (side < 2 ? rules.inset.x : rules.inset.y);
            const float held = wanted.half_towards(side) - inset;
            keep_to({{way, -held / diagonal_}, std::max(0.0F, glm::dot(rules.lead, way)) - 0.02});
            if (rules.limits[side] < unlimited) {
                add(Fence{way, std::max(rules.limits[side], inset + 0.05F)});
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

Box fitted_box(const Box& wanted, const Box& guide, const FitRules& rules, const Surroundings& nearby) {
    // Only faces that are in the way get a fence, so one that is out of the way can never hinder.
    ViewSpace space{wanted, rules};
    Box box = space.best();
    while (const std::optional<Fence> fence = next_fence(box, guide, rules.anchor, nearby)) {
        if (space.is_full()) {
            return shrunk_clear(box, rules.anchor, nearby);
        }
        space.add(*fence);
        box = space.best();
    }
    return box;
}

} // namespace

Pose fit(const View& wanted, const Box& guide, const FitRules& rules, const Surroundings& nearby) {
    const Box asked{wanted};
    Box turned_guide = guide;
    turned_guide.right = asked.right;
    const Box box = fitted_box(asked, turned_guide, rules, nearby);
    const float zoom = wanted.pose.zoom * (asked.half.y / box.half.y);
    if (zoom <= rules.max_zoom || wanted.pose.zoom > rules.max_zoom) {
        return {box.center, wanted.pose.angle, zoom};
    }
    FitRules insisting = rules;
    insisting.zoom_cost = 1.0e4F;
    insisting.max_zoom = unlimited;
    return fit({{wanted.pose.position, wanted.pose.angle, rules.max_zoom}, wanted.size}, guide, insisting, nearby);
}

} // namespace hooke
