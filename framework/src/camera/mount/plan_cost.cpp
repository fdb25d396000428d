#include "camera/mount/plan_cost.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr double no_limit = ConvexCost::unlimited;
constexpr std::size_t share_axis = 2;

double squared(double value) { return value * value; }

// The side of the view, in the order of `Side`, that a direction in its own axes points to along one of them.
std::size_t side_towards(Vec2 local, int axis) {
    return 2 * static_cast<std::size_t>(axis) + (local[axis] > 0.0F ? 1 : 0);
}

// What the view costs at one knot.
class KnotCost {
public:
    KnotCost(ConvexCost& cost, std::span<const double> x, std::span<const Moment> moments, std::size_t knot,
             double seconds, const PlanRules& rules)
        : cost_{cost}, x_{x}, rules_{rules}, moment_{moments[knot]}, guess_{view_at(moments, x, knot)},
          travel_{moment_.target - moments[0].target}, knot_{knot}, unit_{moments[0].free.unit()}, seconds_{seconds} {}

    void add() {
        add_offset();
        const Rect near = guess_.bounds().grown(tuning::wall_slack * unit_);
        for (const Face& face : rules_.walls.faces()) {
            if (face.bounds().grown(face.margin).overlaps(near) && face.height_of(moment_.eye) >= 0.0F) {
                add_wall(face);
            }
        }
        for (const SideWall& wall : widest_) {
            add_adhesion(wall);
        }
        add_centering(widest_[0], widest_[1]);
        add_centering(widest_[2], widest_[3]);
        for (std::size_t side = 0; side < 4 && rules_.hold != Hold::none; ++side) {
            add_targets(side);
        }
    }

private:
    // A wall along one side of the view.
    struct SideWall {
        double share = 0.0; // of that side
        Linear depth;
    };

    Linear unknown(std::size_t axis) const {
        Linear value{.first = first_unknown_of(knot_)};
        value.slope[static_cast<int>(axis)] = 1.0;
        return value;
    }

    // How far the view reaches along `outward` past a line that the guess is `depth` pixels past.
    Linear depth_past(Vec2 outward, float depth) const {
        Linear value{first_unknown_of(knot_), 1, {outward, moment_.free.radius(outward) / unit_}};
        return value + (depth / unit_ - value.at(x_));
    }

    // Adds `weight` times any excess of `value` over zero.
    void add_excess(const Linear& value, double weight) {
        cost_.add_spring(value, seconds_ * weight / foot(), 0.0, seconds_ * weight);
    }

    double foot() const { return tuning::foot + tuning::foot_growth * knot_times.at(knot_); }

    // For what the last fit would otherwise have to mend with a jolt.
    double urgency() const { return 1.0 + tuning::urgency * std::exp(-knot_times.at(knot_) / tuning::urgency_time); }

    void add_offset() {
        for (const std::size_t axis : {0U, 1U}) {
            cost_.add_spring(unknown(axis), 2.0 * seconds_, -tuning::most_pull * seconds_,
                             tuning::most_pull * seconds_);
        }
        const Linear pull_in = -unknown(share_axis) + 1.0;
        const double price = seconds_ * tuning::pull_in_weight;
        cost_.add_spring(pull_in, price / tuning::size_foot, -no_limit, price);
        cost_.add_square(pull_in, seconds_ * tuning::pull_in_square_weight);
        const double least = rules_.least_share - tuning::size_foot;
        cost_.add_spring(-unknown(share_axis) + least, 100.0 * price / tuning::size_foot, 0.0, no_limit);
    }

    // From 0 to 1: how squarely the free view runs into a line that faces this way.
    float hindrance(Vec2 outward) const {
        const float share =
            glm::dot(rules_.heading, outward) / std::max(glm::length(rules_.heading), tuning::running_speed * unit_);
        return std::min(rules_.settings.give, 1.0F) * share * std::max(share, 0.0F);
    }

    // The view would rather go over a step than wait at it, and rather mask a corner than pin the target to its edge.
    Separator separator_of(const Face& face) const {
        const bool is_kept = rules_.hold == Hold::keep;
        const float wanted_room = is_kept && rules_.settings.give > 0.0F ? tuning::pin_room * guess_.unit() : 0.0F;
        const Vec2 lag = moment_.free.center - guess_.center;
        return face.separator(guess_, is_kept ? moment_.eye : guess_.nearest(moment_.eye), [&](const Separator& line) {
            return tuning::pin_cost * std::max(0.0F, wanted_room - line.room) +
                   hindrance(line.outward) * std::max(0.0F, glm::dot(lag, line.outward));
        });
    }

    bool was_cleared(const Face& face) const { return face.is_cleared_by(rules_.last_shown, tuning::snap * unit_); }

    void add_wall(const Face& face) {
        const Separator line = separator_of(face);
        const float margin = face.margin_at(line, unit_);
        if (line.depth + margin < -tuning::wall_slack * unit_ || face.hides(guess_)) {
            return;
        }
        const Linear depth = depth_past(line.outward, line.depth + margin);
        const float width = 2.0F * guess_.radius(perpendicular(face.normal));
        const Segment seen = line.is_along_wall ? Segment{} : guess_.clip(face);
        const double share = line.is_along_wall ? face.share_of(guess_) : glm::distance(seen.from, seen.to) / width;

        // A step that the view runs at lifts it, rather than holds it back.
        const bool is_rigid = share > 0.999 && rules_.settings.give > 0.0F && was_cleared(face);
        const double pressure = pressure_of(face, share) * width / unit_ * (is_rigid ? tuning::rigid_gain : 1.0);
        const double turned = line.is_along_wall ? 1.0 : hindrance(-face.normal);
        add_excess(depth, clearing_of(face, line) + pressure * turned);
        if (turned < 1.0 && share > 0.0) {
            const float past = guess_.reach(face.from, -face.normal) + face.bulge + margin;
            add_excess(depth_past(-face.normal, past), pressure * (1.0 - turned));
        }

        const Vec2 towards = guess_.to_local(line.outward);
        SideWall& widest = widest_.at(side_towards(towards, std::abs(towards.y) > std::abs(towards.x) ? 1 : 0));
        if (line.is_along_wall && share > widest.share) {
            widest = {share, depth};
        }
        leave_room_for(face);
        if (rules_.settings.give == 0.0F && rules_.hold == Hold::keep) {
            add_precaution(face, line);
        }
    }

    // The gradient of the area that a wall hides, over the view's width. One that has given way does not push back.
    double pressure_of(const Face& face, double share) const {
        const float past = rules_.last_shown.reach(face.from, -face.normal) / unit_;
        const double given = std::max(0.0, 1.0 - share / tuning::giving_share) * hindrance(-face.normal) *
                             std::clamp(past / tuning::giving_depth, 0.0F, 1.0F);
        return tuning::pressure * share *
               ((1.0 - given) / std::max(1.0F, rules_.settings.give) +
                tuning::full_side_gain * squared(share * share * share));
    }

    // The push that clears the last of a wall. It hardly slows or hurries a view that is running.
    double clearing_of(const Face& face, const Separator& line) const {
        if (rules_.settings.give == 0.0F) {
            return tuning::stiff_weight * (was_cleared(face) ? urgency() : 1.0);
        }
        return std::min<double>(tuning::stiff_weight, tuning::clearing_weight / squared(rules_.settings.give)) *
               (1.0 - tuning::running_relief * (hindrance(line.outward) + hindrance(-line.outward)));
    }

    // A view that rests on a whole wall stays there, however the spring's view stirs beyond it.
    void add_adhesion(const SideWall& wall) {
        const double beyond = wall.depth.offset + wall.depth.slope.z;
        if (wall.share > 0.999 && beyond > 0.0 && wall.depth.at(x_) > -tuning::adhesion_reach) {
            add_excess(-wall.depth, tuning::adhesion * std::min(beyond, 1.0));
        }
    }

    // The pressures of two walls that the view cannot both clear cancel. It is centred between them.
    void add_centering(const SideWall& one, const SideWall& other) {
        if (one.share * other.share > 0.0 && one.depth.at(x_) + other.depth.at(x_) > 0.0) {
            const Linear lean{one.depth.first, 1, one.depth.slope - other.depth.slope,
                              one.depth.offset - other.depth.offset};
            const double force = seconds_ * tuning::centering_weight * squared(one.share * other.share);
            cost_.add_spring(lean, force / foot(), -force, force);
        }
    }

    // The target may step round the end of a wall at any moment, and then the view must be clear of what it sees from
    // there. Where corners do not give, the view keeps within reach of that.
    void add_precaution(const Face& face, const Separator& line) {
        const float step = 2.0F * tuning::eye_clearance * unit_;
        Vec2 probe = moment_.eye + line.outward * line.room;
        if (glm::distance(face.nearest(probe), probe) < step) {
            const bool is_nearer_start = glm::distance(probe, face.from) < glm::distance(probe, face.to);
            probe = (is_nearer_start ? face.from : face.to) +
                    normalized(face.from - face.to) * (is_nearer_start ? step : -step);
        }
        const Vec2 on_the_way = probe - line.outward * step;
        probe += line.outward * step;
        const float allowance = tuning::dodge_speed * std::max(0.0F, glm::distance(probe, moment_.eye) - 3.0F * step);
        if (allowance > 2.0F * glm::length(guess_.half) || rules_.walls.raycast(moment_.eye, on_the_way) ||
            rules_.walls.raycast(on_the_way, probe)) {
            return;
        }
        for (const Face& other : rules_.walls.faces()) {
            if (other.height_of(probe) >= 0.0F &&
                glm::distance(other.nearest(face.nearest(probe)), face.nearest(probe)) < step) {
                const Separator next = other.separator(guess_, probe);
                add_excess(depth_past(next.outward, next.depth - allowance), tuning::dodge_weight * urgency());
            }
        }
    }

    // The target is kept no further from an edge of the screen than it is from a wall on that side.
    void leave_room_for(const Face& face) {
        if (glm::dot(face.from - moment_.eye, face.to - face.from) > 0.0F ||
            glm::dot(face.to - moment_.eye, face.to - face.from) < 0.0F) {
            return;
        }
        const Vec2 towards = guess_.to_local(-face.normal);
        const float height = std::max(0.0F, face.height_of(moment_.target) - face.margin - face.bulge);
        for (int axis = 0; axis < 2; ++axis) {
            if (std::abs(towards[axis]) > 0.01F) {
                float& room = room_.at(side_towards(towards, axis));
                room = std::min(room, height / (std::abs(towards.x) + std::abs(towards.y)));
            }
        }
    }

    // How far `point` is into a margin along one edge of the screen, if that is near. The margin is cut to what the
    // spring's own view leaves, so that no cost arises away from walls.
    std::optional<Linear> intrusion(Vec2 point, std::size_t side, float margin) const {
        const Vec2 outward = guess_.outward(side);
        const float across = glm::mix(guess_.unit(), guess_.radius(outward), std::min(rules_.settings.give, 1.0F));
        const float kept = std::min({margin * across, room_.at(side), moment_.free.reach(point, outward)});
        const float spare = guess_.reach(point, outward) - kept;
        return spare < tuning::wall_slack * unit_ ? std::optional{-depth_past(outward, spare)} : std::nullopt;
    }

    void add_off_center(Vec2 point, std::size_t side) {
        if (const auto value = intrusion(point, side, tuning::off_center); value && rules_.hold == Hold::keep) {
            cost_.add_spring(*value, 2.0 * seconds_ * tuning::off_center_weight, 0.0, no_limit);
        }
    }

    void add_targets(std::size_t side) {
        const bool kept = rules_.hold == Hold::keep;
        if (const auto value = intrusion(moment_.target, side, 0.0F)) {
            add_excess(*value, kept ? tuning::off_screen_weight * urgency() : tuning::near_edge_force);
        }
        if (const auto value = intrusion(moment_.target, side, tuning::near_edge);
            value && kept && rules_.companions.empty()) {
            cost_.add_spring(*value, 2.0 * seconds_ * tuning::near_edge_weight, 0.0,
                             seconds_ * tuning::near_edge_force);
        }
        add_off_center(moment_.target, side);
        if (!rules_.companions.empty()) {
            const Vec2 outward = guess_.outward(side);
            const Vec2 outermost =
                std::ranges::max(rules_.companions, {}, [outward](Vec2 point) { return glm::dot(point, outward); });
            if (const auto value = intrusion(outermost + travel_, side, 0.0F)) {
                add_excess(*value, tuning::companion_weight);
            }
            add_off_center(outermost + travel_, side);
        }
    }

    ConvexCost& cost_;
    std::span<const double> x_;
    const PlanRules& rules_;
    const Moment& moment_;
    Box guess_;
    Vec2 travel_; // of the target, from now
    std::size_t knot_;
    float unit_;
    double seconds_;
    std::array<SideWall, 4> widest_{};
    std::array<float, 4> room_{world_limit, world_limit, world_limit, world_limit}; // from the target to walls, by side
};

// The way from one knot to the next.
struct Stride {
    double seconds;
    glm::dvec2 free_velocity; // in units a second
};

// Adds `weight` times the square of how far `own + free` is beyond `top`, either way, or beyond `free` if that is more.
void add_limit(ConvexCost& cost, const Linear& own, double free, double top, double weight) {
    const double limit = std::max(top, std::abs(free));
    cost.add_spring(own + (free - limit), 2.0 * weight, 0.0, no_limit);
    cost.add_spring(-own + (-free - limit), 2.0 * weight, 0.0, no_limit);
}

// What it costs to reach a knot by `stride`, after `before`.
void add_motion(ConvexCost& cost, std::size_t knot, const Stride& before, const Stride& stride,
                const PlanRules& rules) {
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
    for (int axis = 0; axis < 2; ++axis) {
        const Linear speed{first + static_cast<std::size_t>(axis), 3, to_speed};
        const Linear acceleration{speed.first, 3, to_acceleration};
        cost.add_square(speed, stride.seconds * tuning::drag * softness);
        cost.add_square(acceleration, seconds * squared(softness));
        add_limit(cost, speed, stride.free_velocity[axis], top_speed, stride.seconds * tuning::speed_weight);
        add_limit(cost, acceleration, (stride.free_velocity - before.free_velocity)[axis] / seconds, top_acceleration,
                  seconds * tuning::acceleration_weight);
    }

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
    if (!past) {
        for (const glm::dvec3 axis : {glm::dvec3{1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}}) {
            const Linear shift{first_unknown_of(0), 1, axis};
            cost.add_square(shift + -shift.at(x), tuning::settling_inertia);
        }
        KnotCost{cost, x, moments, 0, 1.0, rules}.add();
        return;
    }
    const float unit = moments[0].free.unit();
    Stride before{past->dt_before, past->free_velocity_before / unit};
    Stride stride{past->dt, past->free_velocity / unit};
    for (std::size_t knot = 0; knot < moments.size(); ++knot) {
        add_motion(cost, knot, before, stride, rules);
        before = stride;
        if (knot + 1 < moments.size()) {
            const float seconds = knot_times.at(knot + 1) - knot_times.at(knot);
            stride = {seconds, (moments[knot + 1].free.center - moments[knot].free.center) / (unit * seconds)};
        }
        KnotCost{cost, x, moments, knot, (before.seconds + stride.seconds) / 2.0, rules}.add();
    }
}

} // namespace hooke
