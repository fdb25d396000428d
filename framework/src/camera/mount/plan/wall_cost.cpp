#include "camera/mount/plan/knot.hpp"

#include <algorithm>

namespace hooke {
namespace {

// The side of the view, in the order of `Side`, that a direction in its own axes points to along one of them.
std::size_t side_towards(Vec2 local, int axis) {
    return 2 * static_cast<std::size_t>(axis) + (local[axis] > 0.0F ? 1 : 0);
}

class WallCosts : Knot {
public:
    explicit WallCosts(const Knot& knot)
        : Knot{knot}, give_{rules.settings.give},
          heading_{rules.heading * std::sqrt(std::min(give_, 1.0F)) /
                   std::max(glm::length(rules.heading), tuning::running_speed * unit)} {}

    std::array<float, 4> add() {
        const Rect near = guess.bounds().grown(slack + rules.settings.margin);
        for (const Face& face : rules.walls.faces()) {
            if (face.bounds().overlaps(near) && face.height_of(moment.eye) >= 0.0F && !face.hides(guess)) {
                add_wall(face);
                leave_room_for(face);
            }
        }
        add_resting(widest_[0], widest_[1]);
        add_resting(widest_[2], widest_[3]);
        return room_;
    }

private:
    // A wall along one side of the view.
    struct SideWall {
        double share = 0.0; // of that side
        Linear depth;
    };

    // From 0 to 1: how squarely the view runs into a line that faces this way.
    float hindrance(Vec2 outward) const {
        const float share = std::max(glm::dot(heading_, outward), 0.0F);
        return share * share;
    }

    bool was_cleared(const Face& face) const { return face.is_cleared_by(rules.last_shown, tuning::snap * unit); }

    // The view would rather go over a step than wait at it, and rather mask a corner than pin the target to its edge.
    Separator separator_of(const Face& face) const {
        const bool is_kept = rules.hold == Hold::keep;
        const float wanted_room = is_kept && give_ > 0.0F ? tuning::pin_room * guess.unit() : 0.0F;
        const Vec2 lag = moment.free.center - guess.center;
        return face.separator(guess, is_kept ? moment.eye : guess.nearest(moment.eye), [&](const Separator& line) {
            return tuning::pin_cost * std::max(0.0F, wanted_room - line.room) +
                   hindrance(line.outward) * std::max(0.0F, glm::dot(lag, line.outward));
        });
    }

    void add_wall(const Face& face) {
        const Separator line = separator_of(face);
        const float margin = face.margin_at(line, unit);
        const bool is_weak = !line.is_along_wall && give_ >= 1.0F;
        if (line.depth + margin < -(is_weak ? tuning::near_slack * unit : slack)) {
            return;
        }
        const Linear depth = depth_past(line.outward, line.depth + margin);
        const float width = 2.0F * guess.radius(perpendicular(face.normal));
        const Segment seen = line.is_along_wall || line.depth < 0.0F ? Segment{} : guess.clip(face);
        const double share = line.is_along_wall ? face.share_of(guess) : glm::distance(seen.from, seen.to) / width;

        // A step that the view runs at lifts it, rather than holds it back.
        const double pressure = share > 0.0 ? pressure_of(face, share) * width / unit : 0.0;
        const double turned = line.is_along_wall ? 1.0 : hindrance(-face.normal);
        add_excess(depth, clearing_of(face, line) + pressure * turned);
        if (turned < 1.0 && share > 0.0) {
            const float past = guess.reach(face.from, -face.normal) + face.bulge + margin;
            add_excess(depth_past(-face.normal, past), pressure * (1.0 - turned));
        }

        const Vec2 towards = guess.to_local(line.outward);
        SideWall& widest = widest_.at(side_towards(towards, std::abs(towards.y) > std::abs(towards.x) ? 1 : 0));
        if (line.is_along_wall && share > widest.share) {
            widest = {share, depth};
        }
        if (give_ == 0.0F && rules.hold == Hold::keep) {
            add_precaution(face, line);
        }
    }

    // The gradient of the area that a wall hides, over the view's width. One that has given way does not push back.
    double pressure_of(const Face& face, double share) const {
        const float past = rules.last_shown.reach(face.from, -face.normal) / unit;
        const double given = std::max(0.0, 1.0 - share / tuning::giving_share) * hindrance(-face.normal) *
                             std::clamp(past / tuning::giving_depth, 0.0F, 1.0F);
        const double pressure =
            tuning::pressure * share * (1.0 - given + tuning::full_side_gain * squared(share * share * share));
        if (share <= tuning::whole_side) {
            return pressure / std::max(1.0F, give_ * give_);
        }
        return pressure * (give_ > 0.0F && was_cleared(face) ? tuning::rigid_gain : 1.0);
    }

    // The push that clears the last of a wall. It hardly slows or hurries a view that is running.
    double clearing_of(const Face& face, const Separator& line) const {
        if (give_ == 0.0F) {
            return tuning::stiff_weight * (was_cleared(face) ? urgency : 1.0);
        }
        return std::min(tuning::stiff_weight, tuning::clearing_weight / (give_ * give_)) *
               (1.0 - tuning::running_relief * squared(glm::dot(heading_, line.outward)));
    }

    // The view is centred between opposite walls that it cannot both clear, since their pressures cancel. Otherwise it
    // stays on a whole wall that it rests on, however the spring's view stirs beyond that.
    void add_resting(const SideWall& one, const SideWall& other) const {
        if (one.share * other.share > 0.0 && one.depth.at(x) + other.depth.at(x) > 0.0) {
            const Linear lean{one.depth.first, 1, one.depth.slope - other.depth.slope,
                              one.depth.offset - other.depth.offset};
            const double force = seconds * tuning::centering_weight * squared(one.share * other.share);
            cost.add_spring(lean, force / foot, -force, force);
            return;
        }
        for (const auto& [share, depth] : {one, other}) {
            const double beyond = depth.offset + depth.slope.z;
            if (share > tuning::whole_side && beyond > 0.0 && depth.at(x) > -tuning::adhesion_reach) {
                add_excess(-depth, tuning::adhesion * std::min(beyond, 1.0));
            }
        }
    }

    // The target may step round the end of a wall at any moment, and then the view must be clear of what it sees from
    // there. Where corners do not give, the view keeps within reach of that.
    void add_precaution(const Face& face, const Separator& line) const {
        const float step = 2.0F * tuning::eye_clearance * unit;
        Vec2 turn = moment.eye + line.outward * line.room;
        if (glm::distance(face.nearest(turn), turn) < step) {
            const bool is_nearer_start = glm::distance(turn, face.from) < glm::distance(turn, face.to);
            turn = (is_nearer_start ? face.from : face.to) +
                   normalized(face.from - face.to) * (is_nearer_start ? step : -step);
        }
        const Vec2 before = turn - line.outward * step;
        const Vec2 after = turn + line.outward * step;
        const float allowance = tuning::dodge_speed * std::max(0.0F, glm::distance(after, moment.eye) - 3.0F * step);
        if (allowance > 2.0F * glm::length(guess.half) || rules.walls.raycast(moment.eye, before) ||
            rules.walls.raycast(before, after)) {
            return;
        }
        const Vec2 corner = face.nearest(after);
        for (const Face& other : rules.walls.faces()) {
            if (other.height_of(after) >= 0.0F && glm::distance(other.nearest(corner), corner) < step) {
                const Separator next = other.separator(guess, after);
                add_excess(depth_past(next.outward, next.depth - allowance), tuning::dodge_weight * urgency);
            }
        }
    }

    void leave_room_for(const Face& face) {
        if (glm::dot(face.from - moment.eye, face.to - face.from) > 0.0F ||
            glm::dot(face.to - moment.eye, face.to - face.from) < 0.0F) {
            return;
        }
        const Vec2 towards = guess.to_local(-face.normal);
        const float height = std::max(0.0F, face.height_of(moment.target) - face.margin - face.bulge);
        for (int axis = 0; axis < 2; ++axis) {
            if (std::abs(towards[axis]) > 0.01F) {
                float& room = room_.at(side_towards(towards, axis));
                room = std::min(room, height / (std::abs(towards.x) + std::abs(towards.y)));
            }
        }
    }

    float give_;
    Vec2 heading_; // of length 1 for a view that runs in full
    std::array<SideWall, 4> widest_{};
    std::array<float, 4> room_{world_limit, world_limit, world_limit, world_limit};
};

} // namespace

std::array<float, 4> add_wall_costs(const Knot& knot) { return WallCosts{knot}.add(); }

} // namespace hooke
