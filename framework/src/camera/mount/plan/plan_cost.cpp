#include "camera/mount/plan/plan_cost.hpp"

#include "camera/mount/plan/knot.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr double no_limit = ConvexCost::unlimited;
constexpr std::size_t share_axis = 2;

// What it costs to differ from the spring's view.
void add_offset(const Knot& knot) {
    const std::size_t first = first_unknown_of(knot.index);
    const double most_pull = tuning::most_pull * knot.seconds;
    knot.cost.add_spring({first, 1, {1.0, 0.0, 0.0}}, 2.0 * knot.seconds, -most_pull, most_pull);
    knot.cost.add_spring({first, 1, {0.0, 1.0, 0.0}}, 2.0 * knot.seconds, -most_pull, most_pull);

    const Linear pull_in{first, 1, {0.0, 0.0, -1.0}, 1.0};
    const double price = knot.seconds * tuning::pull_in_weight;
    const double most = 1.0 - knot.rules.least_share + tuning::size_foot;
    knot.cost.add_spring(pull_in, price / tuning::size_foot, -no_limit, price);
    knot.cost.add_square(pull_in, knot.seconds * tuning::pull_in_square_weight);
    knot.cost.add_spring(pull_in + -most, 100.0 * price / tuning::size_foot, 0.0, no_limit);
}

// What it costs to have targets near one edge of the screen.
void add_targets(const Knot& knot, Vec2 outward, float room) {
    const PlanRules& rules = knot.rules;
    const bool is_kept = rules.hold == Hold::keep;
    const float across = glm::mix(knot.guess.unit(), knot.guess.radius(outward), std::min(rules.settings.give, 1.0F));
    // A margin is cut to the room that walls leave, and to what the spring's own view leaves, so that no cost arises
    // away from walls.
    const auto keep = [&](Vec2 point, float margin, double stiffness, double force) {
        const float kept = std::min({margin * across, room, knot.moment.free.reach(point, outward)});
        if (const float spare = knot.guess.reach(point, outward) - kept; spare < tuning::wall_slack * knot.unit) {
            knot.cost.add_spring(-knot.depth_past(outward, spare), knot.seconds * stiffness, 0.0, knot.seconds * force);
        }
    };
    const auto keep_on_screen = [&](Vec2 point, double force) {
        keep(point, 0.0F, force / knot.foot, force);
        if (is_kept) {
            keep(point, tuning::off_center, 2.0 * tuning::off_center_weight, no_limit);
        }
    };

    keep_on_screen(knot.moment.target, is_kept ? tuning::off_screen_weight * knot.urgency : tuning::near_edge_force);
    if (!rules.companions.empty()) {
        keep_on_screen(outermost(rules.companions, outward) + knot.travel, tuning::companion_weight);
    } else if (is_kept) {
        keep(knot.moment.target, tuning::near_edge, 2.0 * tuning::near_edge_weight, tuning::near_edge_force);
    }
}

// The way from one knot to the next.
struct Stride {
    double seconds;
    glm::dvec2 free_velocity; // in units a second
};

// Adds `weight` times the square of how far `own + free` is beyond `top`, or beyond `free` if that is more. `own` is
// that of the x axis. Each axis has what the other leaves at the guess, so that a diagonal is not much faster.
void add_limit(ConvexCost& cost, std::span<const double> x, Linear own, glm::dvec2 free, double top, double weight) {
    const glm::dvec2 guess = free + glm::dvec2{own.at(x), own.at(x.subspan(1))};
    for (int axis = 0; axis < 2; ++axis, ++own.first) {
        const double left =
            std::sqrt(std::max(squared(top) - squared(guess[1 - axis]), squared(top * tuning::diagonal_share)));
        const double limit = std::max(left, std::abs(free[axis]));
        cost.add_spring(own + (free[axis] - limit), 2.0 * weight, 0.0, no_limit);
        cost.add_spring(-own + (-free[axis] - limit), 2.0 * weight, 0.0, no_limit);
    }
}

// What it costs to reach a knot by `stride`, after `before`.
void add_motion(ConvexCost& cost, std::span<const double> x, std::size_t knot, const Stride& before,
                const Stride& stride, const PlanRules& rules) {
    const WallSettings& settings = rules.settings;
    const double seconds = (before.seconds + stride.seconds) / 2.0;
    const glm::dvec3 to_speed = glm::dvec3{0.0, -1.0, 1.0} / stride.seconds;
    const glm::dvec3 to_acceleration = (to_speed - glm::dvec3{-1.0, 1.0, 0.0} / before.seconds) / seconds;
    const std::size_t first = first_unknown_of(knot) - 6;

    const double braking = std::min(settings.braking / tuning::usual_braking, 16.0F);
    const double softness = 1.0 / (squared(tuning::rate) * braking);
    const double stiffness = rules.hold == Hold::keep ? squared(squared(1.0 - std::min(settings.give, 1.0F))) : 0.0;
    const double top_speed = glm::mix(tuning::top_speed, tuning::stiff_top_speed, stiffness);
    const double top_acceleration =
        braking * glm::mix(tuning::top_acceleration, tuning::stiff_top_acceleration, stiffness);
    for (const std::size_t axis : {0U, 1U}) {
        cost.add_square({first + axis, 3, to_speed}, stride.seconds * tuning::drag * softness);
        cost.add_square({first + axis, 3, to_acceleration}, seconds * squared(softness));
    }
    add_limit(cost, x, {first, 3, to_speed}, stride.free_velocity, top_speed, stride.seconds * tuning::speed_weight);
    add_limit(cost, x, {first, 3, to_acceleration}, (stride.free_velocity - before.free_velocity) / seconds,
              top_acceleration, seconds * tuning::acceleration_weight);

    const Linear growth{first + share_axis, 3, to_speed};
    const double drag = stride.seconds * tuning::zoom_drag;
    const double in = drag / squared(settings.pull_in_speed);
    const double out = drag / squared(settings.ease_out_speed);
    cost.add_square(growth, std::min(in, out));
    if (in != out) {
        cost.add_spring(out > in ? growth : -growth, 2.0 * std::abs(out - in), 0.0, no_limit);
    }
    cost.add_square({growth.first, 3, to_acceleration}, seconds * tuning::zoom_inertia);
}

} // namespace

Box view_at(std::span<const Moment> moments, std::span<const double> x, std::size_t knot) {
    const std::span<const double> own = x.subspan(first_unknown_of(knot));
    const Box& free = moments[knot].free;
    return {free.center + Vec2{own[0], own[1]} * moments[0].free.unit(),
            free.half * static_cast<float>(std::max(own[share_axis], 0.01)), free.right};
}

void add_plan_cost(ConvexCost& cost, std::span<const double> x, std::span<const Moment> moments, const Past* past,
                   const PlanRules& rules) {
    const float unit = moments[0].free.unit();
    const auto add_knot = [&](std::size_t index, double seconds, float slack) {
        const float time = knot_times.at(index);
        const Knot knot{.cost = cost,
                        .x = x,
                        .rules = rules,
                        .moment = moments[index],
                        .index = index,
                        .guess = view_at(moments, x, index),
                        .travel = moments[index].target - moments[0].target,
                        .unit = unit,
                        .slack = slack * unit,
                        .seconds = seconds,
                        .foot = tuning::foot + tuning::foot_growth * time,
                        .urgency = 1.0 + tuning::urgency * std::exp(-time / tuning::urgency_time)};
        add_offset(knot);
        const std::array room = add_wall_costs(knot);
        for (std::size_t side = 0; side < 4 && rules.hold != Hold::none; ++side) {
            add_targets(knot, knot.guess.outward(side), room.at(side));
        }
    };
    if (!past) {
        for (const glm::dvec3 axis : {glm::dvec3{1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}}) {
            const Linear shift{first_unknown_of(0), 1, axis};
            cost.add_square(shift + -shift.at(x), tuning::settling_inertia);
        }
        add_knot(0, 1.0, tuning::wall_slack);
        return;
    }
    Stride before{past->dt_before, past->free_velocity_before / unit};
    Stride stride{past->dt, past->free_velocity / unit};
    for (std::size_t knot = 0; knot < moments.size(); ++knot) {
        add_motion(cost, x, knot, before, stride, rules);
        before = stride;
        if (knot + 1 < moments.size()) {
            const float seconds = knot_times.at(knot + 1) - knot_times.at(knot);
            stride = {seconds, (moments[knot + 1].free.center - moments[knot].free.center) / (unit * seconds)};
        }
        const float slack = std::min(tuning::wall_slack, tuning::near_slack + knot_times.at(knot) / 2.0F);
        add_knot(knot, (before.seconds + stride.seconds) / 2.0,
                 rules.settings.give > 0.0F ? slack : tuning::wall_slack);
    }
}

} // namespace hooke
