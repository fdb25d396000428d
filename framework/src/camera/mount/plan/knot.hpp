#pragma once

#include "camera/mount/plan/plan_cost.hpp"

namespace hooke {

/// One knot of a plan, while its costs are being added.
struct Knot {
    ConvexCost& cost;
    std::span<const double> x; ///< The guess, for all knots.
    const PlanRules& rules;
    const Moment& moment;
    std::size_t index = 0;
    Box guess;
    Vec2 travel{}; ///< Of the target, from this tick.
    float unit = 1.0F;
    float slack = 0.0F;   ///< Pixels. A line that is further than this from the guess is left out.
    double seconds = 0.0; ///< That the knot stands for.
    double foot = 0.0;
    double urgency = 1.0; ///< For what the last fit would otherwise have to mend with a jolt.

    /// How far the view reaches along `outward` past a line that the guess is `depth` pixels past.
    Linear depth_past(Vec2 outward, float depth) const {
        const Linear value{first_unknown_of(index), 1, {outward, moment.free.radius(outward) / unit}};
        return value + (depth / unit - value.at(x));
    }

    /// Adds `weight` times any excess of `value` over zero.
    void add_excess(const Linear& value, double weight) const {
        cost.add_spring(value, seconds * weight / foot, 0.0, seconds * weight);
    }
};

/// Adds what the walls cost at a knot. Returns the room between the target and the walls, in the order of `Side`.
std::array<float, 4> add_wall_costs(const Knot& knot);

inline double squared(double value) { return value * value; }

} // namespace hooke
