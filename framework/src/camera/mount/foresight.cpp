#include "camera/mount/foresight.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float berth = 17.0F;         // px: a target is not expected to pass nearer to a wall than this
constexpr float upright_slope = 0.58F; // of the slope: shrinking from above and below moves the corners further
constexpr float corner_spread = 0.65F; // of the view's diagonal
constexpr float glancing_slope = 2.0F; // added once a wall that runs nearly along the ray is well aside
constexpr float pocket_cost = 80.0F;   // for each pixel by which a place is too tight for a berth

// A point of a wall that a ray might hit.
struct Spot {
    Vec2 place; // from the anchor: x runs out through the side, and y along it
    Vec2 normal;
    bool juts;
    float margin;
};

// Works out the limit of one side, from the few spots on each face where it can be least.
class SideLimit {
public:
    SideLimit(const Box& box, std::size_t side, Vec2 anchor, float slope, const Surroundings& nearby)
        : nearby_{nearby}, anchor_{anchor}, out_{box.outward(side)}, slope_{side < 2 ? slope : slope * upright_slope},
          spread_{corner_spread * box.half_towards(side ^ 2U) / box.half_towards(side)},
          horizon_{3.0F * box.half_towards(side)}, limit_{horizon_} {}

    void consider(const NearFace& face) {
        const Vec2 from = place_of(face.from);
        const Vec2 to = place_of(face.to);
        if (std::min(from.x, to.x) - face.margin >= limit_) {
            return;
        }
        if (face.to_juts && from.x >= to.x && glm::dot(face.onward, out_) >= 0.0F) {
            consider({to, -out_, true, face.margin}); // the tip of a spike stops a ray as squarely as a wall does
        }
        const float facing = -glm::dot(face.normal, out_);
        if (facing > 0.0F && from.y * to.y < 0.0F && face.height_of(anchor_) >= 0.0F) {
            limit_ = std::min(limit_, (face.height_of(anchor_) - face.margin) / facing); // the ray from right here
        }
        if (facing * limit_ <= berth) {
            return;
        }
        consider({from, face.normal, face.from_juts, face.margin});
        consider({to, face.normal, face.to_juts, face.margin});
        if (const float ray = berth / facing; (from.x - ray) * (to.x - ray) < 0.0F) {
            consider({glm::mix(from, to, (from.x - ray) / (from.x - to.x)), face.normal, false, face.margin});
        }
    }

    float limit() const {
        if (limit_ < horizon_) {
            return limit_;
        }
        return unlimited;
    }

private:
    Vec2 place_of(Vec2 point) const { return {glm::dot(point - anchor_, out_), cross(out_, point - anchor_)}; }

    void consider(const Spot& spot) {
        // To hit the spot from a berth away from its face, the anchor must step aside, and may have to step back.
        const float facing = -glm::dot(spot.normal, out_);
        const float shortest_ray = berth / facing;
        const float back = std::max(0.0F, shortest_ray - spot.place.x);
        const float aside = std::abs(spot.place.y);
        // A corner near the ray is passed on this side anyway, so being a little aside of it counts for nothing.
        const float near_enough = spot.juts ? facing * facing * spread_ * std::max(spot.place.x, 0.0F) : 0.0F;
        float limit = spot.place.x + back - spot.margin +
                      slope_ * (back + std::max(0.0F, aside - near_enough - spot.margin)) +
                      glancing_slope * (1.0F - facing) * (1.0F - facing) * std::max(0.0F, aside - 3.0F * berth);
        if (limit >= limit_) {
            return;
        }
        // The anchor is not expected between the bumps of a rough wall.
        const Vec2 point = anchor_ + spot.place.x * out_ + spot.place.y * perpendicular(out_) + spot.normal * 0.5F;
        limit += pocket_cost * facing * facing * std::max(0.0F, berth - nearby_.clearance(point - shortest_ray * out_));
        if (limit < limit_ && is_in_sight(point, anchor_ - back * out_)) {
            limit_ = limit;
        }
    }

    bool is_in_sight(Vec2 point, Vec2 lookout) const {
        return nearby_.is_clear(anchor_, point) ||
               (lookout != anchor_ && nearby_.is_clear(anchor_, lookout) && nearby_.is_clear(lookout, point));
    }

    const Surroundings& nearby_;
    Vec2 anchor_;
    Vec2 out_;
    float slope_;
    float spread_;
    float horizon_; // a limit beyond this is none
    float limit_;
};

} // namespace

Sides side_limits(const Box& box, Vec2 anchor, float slope, const Surroundings& nearby) {
    Sides limits{};
    for (std::size_t side = 0; side < 4; ++side) {
        SideLimit finder{box, side, anchor, slope, nearby};
        for (const NearFace& face : nearby.faces()) {
            finder.consider(face);
        }
        limits[side] = finder.limit();
    }
    return limits;
}

Sides tightened(const Sides& limits, const Sides& coming, Vec2 least_span) {
    Sides result{};
    for (std::size_t low = 0; low < 4; low += 2) {
        const std::size_t high = low + 1;
        const float span = std::min(low == 0 ? least_span.x : least_span.y, limits[low] + limits[high]);
        result[low] = std::min(limits[low], coming[low]);
        result[high] = std::min(limits[high], coming[high]);
        if (const float lack = span - result[low] - result[high]; lack > 0.0F) {
            const float low_spare = std::min(limits[low], span) - result[low];
            const float high_spare = std::min(limits[high], span) - result[high];
            const float share = lack / std::max(low_spare + high_spare, lack);
            result[low] += low_spare * share;
            result[high] += high_spare * share;
        }
    }
    return result;
}

} // namespace hooke
