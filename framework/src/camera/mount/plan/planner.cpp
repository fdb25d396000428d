#include "camera/mount/plan/planner.hpp"

#include <algorithm>

namespace hooke {
namespace {

bool has_wall_near(const Moment& now, const Trend& trend, const NearbyWalls& walls) {
    Box last = now.free;
    last.center += expected_travel(trend.free, now.free.unit());
    const Rect area = now.free.bounds().joined(last.bounds()).grown(tuning::wall_slack * now.free.unit());
    return std::ranges::any_of(walls.faces(), [&](const Face& face) {
        return face.bounds().grown(face.margin).overlaps(area) && face.height_of(now.eye) >= 0.0F;
    });
}

} // namespace

void Planner::settle(const Moment& now, const PlanRules& rules) {
    // The first guess holds the eye, however far beyond the walls the spring's view is.
    Box start = now.free;
    if (rules.hold == Hold::none || start.contains(now.eye)) {
        start.center = start.center_within(now.eye, -start.half, start.half);
    }
    plan_.fill(start);
    shares_.fill(1.0);
    furthest_ = 0.0;
    is_idle_ = false;
    offset_ = {start.center - now.free.center, 1.0};
    velocity_ = {};
    for (int round = 0; round < tuning::settling_rounds && !rules.walls.faces().empty(); ++round) {
        const Box before = plan_[0];
        solve({&now, 1}, nullptr, rules, 0.0F);
        if (plan_[0].center == before.center && plan_[0].half == before.half) {
            break;
        }
    }
    plan_.fill(Box{plan_[0]});
    shares_.fill(offset_.z);
    velocity_ = {};
    free_velocity_ = heading_ = {};
    rest_if_idle(now.free.unit());
}

void Planner::advance(const Moment& now, const Trend& trend, const PlanRules& rules, float dt) {
    dt = std::max(dt, 0.001F); // a shorter stride would drown the rest of the cost in rounding
    heading_ = glm::mix(trend.free, heading_, std::exp(-dt / tuning::heading_time));
    if (!is_idle_ || has_wall_near(now, trend, rules.walls)) {
        const Past past{dt, last_dt_, trend.free, free_velocity_};
        const glm::dvec3 before = offset_;
        solve(forecast(now, trend, rules.walls), &past, rules, dt);
        velocity_ = (offset_ - before) / double{dt};
        rest_if_idle(now.free.unit());
    }
    last_dt_ = dt;
    free_velocity_ = trend.free;
}

void Planner::solve(std::span<const Moment> moments, const Past* past, PlanRules rules, float age) {
    const double unit = moments[0].free.unit();
    const glm::dvec3 scale{unit, unit, 1.0};
    const std::span x = std::span{unknowns_}.first(first_unknown_of(moments.size()));
    const auto put = [x](std::size_t first, glm::dvec3 value) {
        std::ranges::copy(std::array{value.x, value.y, value.z}, x.subspan(first).begin());
    };
    put(0, (offset_ - velocity_ * double{last_dt_}) / scale);
    put(3, offset_ / scale);

    // The guess is the last plan, `age` seconds on.
    std::size_t next = 1;
    for (std::size_t knot = 0; knot < moments.size(); ++knot) {
        const float time = knot_times.at(knot) + age;
        while (next + 1 < knot_count && knot_times.at(next) < time) {
            ++next;
        }
        const float between =
            std::min(1.5F, (time - knot_times.at(next - 1)) / (knot_times.at(next) - knot_times.at(next - 1)));
        const Box& free = moments[knot].free;
        const Vec2 center = plan_.at(next - 1).center + (plan_.at(next).center - plan_.at(next - 1).center) * between;
        const double share = glm::mix(shares_.at(next - 1), shares_.at(next), double{std::min(between, 1.0F)});
        put(first_unknown_of(knot), is_idle_ ? glm::dvec3{0, 0, 1} : glm::dvec3{center - free.center, share} / scale);
    }

    // When the rules stop allowing the present pull-in, it is given up gradually.
    least_share_ = past ? std::min(rules.least_share, offset().share + tuning::zoom_recovery * age) : rules.least_share;
    rules.least_share = least_share_;
    rules.heading = heading_;
    cost_.reset(x, first_unknown_of(0));
    add_plan_cost(cost_, x, moments, past, rules);
    cost_.minimize(tuning::most_steps);

    for (std::size_t knot = 0; knot < moments.size(); ++knot) {
        plan_.at(knot) = view_at(moments, x, knot);
        shares_.at(knot) = x[first_unknown_of(knot) + 2];
    }
    offset_ = glm::dvec3{x[6], x[7], x[8]} * scale;
    is_idle_ = false;
    furthest_ = 0.0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        furthest_ = std::max(furthest_, std::abs(x[i] - (i % 3 == 2 ? 1.0 : 0.0)));
    }
}

void Planner::rest_if_idle(float unit) {
    if (furthest_ < tuning::at_rest && glm::length(glm::dvec2{offset_}) < tuning::at_rest * unit) {
        offset_ = {0.0, 0.0, 1.0};
        velocity_ = {};
        is_idle_ = true;
    }
}

void Planner::correct(const Offset& offset) {
    const glm::dvec3 corrected{offset.shift, offset.share == this->offset().share ? offset_.z : offset.share};
    velocity_ += (corrected - offset_) / std::max<double>(last_dt_, knot_times[1]);
    offset_ = corrected;
    is_idle_ = false;
}

void Planner::clear_shift() { offset_.x = offset_.y = 0.0; }

// The plan's share has a rounded foot at each end of its range, which the view's has not.
Offset Planner::offset() const {
    const auto share = static_cast<float>(offset_.z + tuning::size_foot);
    return {Vec2{offset_}, share < least_share_ + tuning::size_foot ? least_share_ : std::min(share, 1.0F)};
}

} // namespace hooke
