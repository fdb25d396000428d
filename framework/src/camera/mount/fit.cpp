#include "camera/mount/fit.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>

namespace hooke {
namespace {

// The points `p` with `dot(normal, p) <= limit`.
struct HalfSpace {
    glm::dvec3 normal;
    double limit;

    double excess(glm::dvec3 point) const { return glm::dot(normal, point) - limit; }
};

// Seidel's method. If the best point so far breaks the next rule, the new best lies on that rule's plane: so solve the
// earlier rules again within that plane. `freedom` projects onto the directions that are still open.
glm::dvec3 nearest_inside(glm::dvec3 start, std::span<const HalfSpace> spaces,
                          const glm::dmat3& freedom = glm::dmat3{1.0}) {
    glm::dvec3 best = start;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        const glm::dvec3 way = freedom * spaces[i].normal;
        if (const double grip = glm::dot(way, way); spaces[i].excess(best) > 1e-7 && grip > 1e-10) {
            best = nearest_inside(start - way * (spaces[i].excess(start) / grip), spaces.first(i),
                                  freedom - glm::outerProduct(way, way / grip));
        }
    }
    return best;
}

// The views at one angle. Each is a point: its shift from the wanted view, and its growth. Every rule is then linear.
class AllowedViews {
public:
    AllowedViews(const Box& wanted, float least_share, float tolerance)
        : wanted_{wanted}, scale_{tuning::shrink_cost * glm::length(wanted.half)}, tolerance_{tolerance} {
        spaces_[0] = {{0.0, 0.0, 1.0}, 0.0};
        spaces_[1] = {{0.0, 0.0, -1.0}, (1.0 - std::min(least_share, 1.0F)) * scale_};
    }

    // The share of the wanted size that the nearest allowed view has.
    float share() const { return static_cast<float>(1.0 + best_.z / scale_); }
    Box nearest() const { return {wanted_.center + Vec2{best_}, wanted_.half * share(), wanted_.right}; }

    // Each returns false, and changes nothing, if no view would be left.
    // The nearest view must draw back by `depth` on the side that faces `outward`.
    bool draw_back(Vec2 outward, float depth) { return add(reach_along(outward), depth); }
    // It must reach `further` that way.
    bool reach_out(Vec2 outward, float further) { return add(-reach_along(outward), further); }

private:
    glm::dvec3 reach_along(Vec2 outward) const { return {outward, wanted_.radius(outward) / scale_}; }

    bool add(glm::dvec3 normal, double excess) {
        if (count_ == spaces_.size()) {
            return false;
        }
        spaces_.at(count_) = {normal, glm::dot(normal, best_) - excess};
        const std::span all = std::span{spaces_}.first(count_ + 1);
        // Starting from a larger view than is allowed, a short way is always slid, with the zoom left exactly as it is.
        const glm::dvec3 best =
            excess > 0.0 ? nearest_inside({0.0, 0.0, tuning::shrink_outlay * wanted_.unit()}, all) : best_;
        if (std::ranges::any_of(all, [&](const HalfSpace& space) { return space.excess(best) > tolerance_; })) {
            return false;
        }
        best_ = best;
        ++count_;
        return true;
    }

    Box wanted_;
    double scale_;
    double tolerance_;
    std::array<HalfSpace, 32> spaces_;
    std::size_t count_ = 2;
    glm::dvec3 best_{};
};

void hold(AllowedViews& views, std::span<const Vec2> targets) {
    for (std::size_t side = 0; side < 4 && !targets.empty(); ++side) {
        const Box box = views.nearest();
        const Vec2 outward = box.outward(side);
        views.reach_out(outward, -box.reach(outermost(targets, outward), outward));
    }
}

class WallFit {
public:
    WallFit(const Box& wanted, const FitRules& rules)
        : wanted_{wanted}, rules_{rules}, kept_{rules.targets.empty() ? wanted.nearest(rules.eye) : rules.eye},
          unit_{wanted.unit()}, rounding_{rounding_at(wanted.center)} {}

    // Whether `face` matters, and `box` reaches into its margin.
    bool is_crossed(const Face& face, const Box& box) const {
        return face.height_of(rules_.eye) >= 0.0F &&
               face.depth_in(box) > -face.margin - tuning::snap * unit_ - rounding_ && !face.hides(box) &&
               separator(face, box).depth > tuning::touching * unit_ / 2.0F;
    }

    bool is_rigid(const Face& face) const {
        const Separator line = face.separator(wanted_, kept_);
        const float margin = face.margin_at(line, unit_);
        const auto was_clear = [&](const Box& box) {
            return face.is_cleared_by(box, rules_.tolerance + rounding_ - margin);
        };
        const float depth = line.depth + margin;
        return (depth > 0.0F && depth <= tuning::snap * unit_ + rounding_) ||
               ((rules_.all_rigid || spans(face)) && std::ranges::all_of(rules_.neighbours, was_clear));
    }

    // A view that has gone into a corner reaches past the ends of both its walls, which its neighbours do not.
    bool spans(const Face& face) const {
        const auto is_spanned = [&face](const Box& box) { return face.share_of(box) > tuning::whole_side; };
        return is_spanned(wanted_) || std::ranges::any_of(rules_.neighbours, is_spanned);
    }

    Separator separator(const Face& face, const Box& box) const {
        Separator line = face.separator(box, kept_);
        line.depth += face.margin_at(line, unit_) + std::max(0.0F, rounding_ - tuning::touching * unit_ / 2.0F);
        return line;
    }

private:
    Box wanted_;
    const FitRules& rules_;
    Vec2 kept_; // no wall is parted from the view by a line that leaves this out
    float unit_;
    float rounding_;
};

} // namespace

Pose fit(const View& wanted, const FitRules& rules, const NearbyWalls& walls) {
    const Box start = Box::of(wanted);
    AllowedViews views{start, wanted.pose.zoom / rules.max_zoom, tuning::touching * start.unit() / 2.0F};
    hold(views, rules.targets.first(std::min<std::size_t>(1, rules.targets.size())));
    if (rules.targets.size() > 1) {
        hold(views, rules.targets.subspan(1));
    }

    // A whole wall that is crossed already is crossed no further: the one opposite has no room to be rigid.
    const WallFit wall{start, rules};
    for (const Face& face : walls.faces()) {
        if (wall.is_crossed(face, start) && wall.spans(face) && !wall.is_rigid(face)) {
            views.draw_back(-face.normal, 0.0F);
        }
    }
    // Only a face that is in the way gets a rule, so one that is out of the way can never hinder.
    for (bool moved = true; moved;) {
        moved = false;
        Box box = views.nearest();
        for (const Face& face : walls.faces()) {
            if (wall.is_crossed(face, box) && wall.is_rigid(face)) {
                const Separator line = wall.separator(face, box);
                moved = views.draw_back(line.outward, line.depth) || moved;
                box = views.nearest();
            }
        }
    }
    return {views.nearest().center, wanted.pose.angle, wanted.pose.zoom / views.share()};
}

} // namespace hooke
