#pragma once

#include "camera/mount/plan/convex_cost.hpp"
#include "camera/mount/plan/plan_cost.hpp"

namespace hooke {

/// How a view differs from the spring's.
struct Offset {
    Vec2 shift{};       ///< World pixels.
    float share = 1.0F; ///< Of the spring's view's size.
};

/// Decides how far the view stands from the spring's. Each tick it plans the next 0.77 s at the least cost, takes the
/// plan's first step, and keeps the rest as the next tick's guess.
class Planner {
public:
    /// Finds where the view would come to rest if nothing moved, and rests there.
    void settle(const Moment& now, const PlanRules& rules);
    /// Plans from a tick `dt` seconds ago.
    void advance(const Moment& now, const Trend& trend, const PlanRules& rules, float dt);
    /// Takes note that the view was put at `offset` instead.
    void correct(const Offset& offset);
    /// Takes note that the spring's view has moved onto this one.
    void clear_shift();

    /// The offset now.
    Offset offset() const;
    /// The views that are planned, from this tick on. There are none while the view is the spring's.
    std::span<const Box> plan() const { return std::span{plan_}.first(is_idle_ ? 0 : knot_count); }

private:
    void solve(std::span<const Moment> moments, const Past* past, PlanRules rules, float age);
    void rest_if_idle(float unit);

    // Shift in pixels, and share of the size.
    glm::dvec3 offset_{0.0, 0.0, 1.0};
    glm::dvec3 velocity_{};
    Vec2 free_velocity_{};
    Vec2 heading_{};
    float last_dt_ = 1.0F / 60.0F;
    float least_share_ = 1.0F;
    bool is_idle_ = true;

    std::array<Box, knot_count> plan_{};
    std::array<double, knot_count> shares_{};
    double furthest_ = 0.0;
    std::array<double, ConvexCost::most_unknowns> unknowns_{};
    ConvexCost cost_;
};

} // namespace hooke
