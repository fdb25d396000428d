#pragma once

#include <hooke/camera/mount_settings.hpp>

#include "camera/mount/plan/convex_cost.hpp"
#include "camera/mount/plan/forecast.hpp"

namespace hooke {

/// What a plan has to respect.
struct PlanRules {
    const NearbyWalls& walls;
    const WallSettings& settings;
    float least_share = 1.0F; ///< Of the asked-for size.
    Hold hold = Hold::none;
    std::span<const Vec2> companions{}; ///< Where the rest of the target's group are now.
    Box last_shown{};
    Vec2 heading{}; ///< The velocity that the free view has kept up of late.
};

/// The two ticks before this one, which a plan carries on from.
struct Past {
    float dt = 0.0F;        ///< From the last tick to this one.
    float dt_before = 0.0F; ///< From the one before that to the last.
    Vec2 free_velocity{};
    Vec2 free_velocity_before{};
};

/// The unknowns are three for each of those two ticks, and then for each knot: the view's shift from the spring's along
/// x and y, in the present unit, and its share of that view's size.
constexpr std::size_t first_unknown_of(std::size_t knot) { return 3 * (knot + 2); }

/// The view that the unknowns `x` give at a knot.
Box view_at(std::span<const Moment> moments, std::span<const double> x, std::size_t knot);

/// Adds the cost of a plan for `moments`. Lengths and directions are frozen at the guess `x`, which makes it convex.
/// Without a `past`, it is the cost of resting.
void add_plan_cost(ConvexCost& cost, std::span<const double> x, std::span<const Moment> moments, const Past* past,
                   const PlanRules& rules);

} // namespace hooke
