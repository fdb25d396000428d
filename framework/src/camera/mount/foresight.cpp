#include "camera/mount/foresight.hpp"

#include "camera/mount/tune.hpp"

#include <algorithm>

namespace hooke {
namespace {

TUNE(berth, 17.119F); // px: a target is not expected to pass nearer to a wall than this
TUNE(upright_slope, 0.585F);
TUNE(pocket, 82.534F);
TUNE(spread_scale, 0.65F);

// Works out the limit of one side. In `spot`, x runs out through that side from the anchor, and y along it.
class SideLimit {
public:
    SideLimit(const Box& box, std::size_t side, Vec2 anchor, float slope, const Surroundings& nearby)
        : nearby_{nearby}, anchor_{anchor}, out_{box.outward(side)},
          slope_{side < 2 ? slope : slope * upright_slope},
          diagonal_{spread_scale * box.half_towards(side ^ 2U) / box.half_towards(side)},
          horizon_{3.0F * box.half_towards(side)}, limit_{horizon_} {}

    void consider(const NearFace& face) {
        const Vec2 from = spot_of(face.from);
        const Vec2 to = spot_of(face.to);
        if (std::min(from.x, to.x)  - face.margin >= limit_) {
            return;
        }
        // The tip of a spike stops a ray as squarely as a wall does.
        if (face.to_juts && from.x >= to.x && glm::dot(face.onward, out_) >= 0.0F) {
            consider(to, 1.0F, true, -out_, face.margin);
        }
        const float facing = -glm::dot(face.normal, out_);
        if (facing > 0.0F && from.y * to.y < 0.0F && face.height_of(anchor_) >= 0.0F) {
            limit_ = std::min(limit_, (face.height_of(anchor_) - face.margin) / facing); // the ray from right here
        }
        if (facing * limit_ <= berth) {
            return;
        }
        consider(from, facing, face.from_juts, face.normal, face.margin);
        consider(to, facing, face.to_juts, face.normal, face.margin);
        if (const float ray = berth / facing; (from.x - ray) * (to.x - ray) < 0.0F) {
            consider(glm::mix(from, to, (from.x - ray) / (from.x - to.x)), facing, false, face.normal, face.margin);
        }
    }

    float limit() const {
        if (limit_ < horizon_) {
            return limit_;
        }
        return unlimited;
    }

private:
    Vec2 spot_of(Vec2 point) const { return {glm::dot(point - anchor_, out_), cross(out_, point - anchor_)}; }

    void consider(Vec2 spot, float facing, bool juts, Vec2 normal, float margin) {
        // To hit this spot from a berth away from its face, the anchor may have to step back, and must step aside.
        const float ray = std::max(spot.x, berth / facing);
        const float back = ray - spot.x;
        // A corner within the view's diagonal is passed on this side, so stepping that far aside is no help.
        const float spread = juts ? facing * facing * diagonal_ * std::max(spot.x, 0.0F) : 0.0F;
        float limit = ray - margin + slope_ * (back + std::max(0.0F, std::abs(spot.y) - spread - margin));
        if (limit >= limit_) {
            return;
        }
        const Vec2 point = anchor_ + spot.x * out_ + spot.y * perpendicular(out_) + normal * 0.5F;
        limit += pocket * facing * facing * std::max(0.0F, berth - nearby_.clearance(point - berth / facing * out_));
        if (limit >= limit_) {
            return;
        }
        const Vec2 lookout = anchor_ - back * out_;
        if (nearby_.is_clear(anchor_, point) ||
            (back > 0.0F && nearby_.is_clear(anchor_, lookout) && nearby_.is_clear(lookout, point))) {
            limit_ = limit;
        }
    }

    const Surroundings& nearby_;
    Vec2 anchor_;
    Vec2 out_;
    float slope_;
    float diagonal_;
    float horizon_;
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
