#include "camera/mount/tracker.hpp"

#include <algorithm>
#include <utility>

namespace hooke {

void Tracker::cut(const Aim& aim, const WallSet& walls, Surroundings& nearby) {
    *this = {};
    holding_ = true;
    targeted_ = aim.anchor.has_value();
    destination_ = stand_in_.position = aim.anchor.value_or(aim.pose.position);
    anchor_ = Anchor{destination_};
    escape(destination_, walls, nearby);
}

void Tracker::escape(std::optional<Vec2> target, const WallSet& walls, Surroundings& nearby) {
    anchor_.place(target.value_or(anchor_.position()), walls, nearby);
    if (holding_ || target) {
        holding_ = true;
        eye_ = anchor_.position();
        return;
    }
    Anchor center;
    center.place(eye_, walls, nearby);
    eye_ = center.position();
}

Vec2 Tracker::plan(const Aim& aim, const Box& view, Vec2 velocity, const MountSettings& settings, float dt) {
    const bool was_targeted = std::exchange(targeted_, aim.anchor.has_value());
    const Vec2 destination_before = std::exchange(destination_, aim.anchor.value_or(aim.pose.position));
    jumped_ = targeted_ != was_targeted || (targeted_ && anchor_.is_jump(destination_, dt));
    if (targeted_) {
        stand_in_ = {destination_};
    } else if (was_targeted) {
        stand_in_ = {view.center, velocity};
        stand_in_.advance(destination_, destination_, view, settings, dt);
    } else {
        stand_in_.advance(destination_before, destination_, view, settings, dt);
    }
    return stand_in_.position;
}

bool Tracker::move(const Box& view, const WallSet& walls, const Surroundings& nearby, float dt) {
    constexpr float patience = 0.5F; // seconds
    constexpr float crawl = 5.0F;    // px/s
    const Vec2 wanted = stand_in_.position;
    holding_ = holding_ && targeted_ && !jumped_;
    if (holding_) {
        anchor_.follow(wanted, false, 0.0F, nearby, dt);
    } else {
        // A guide keeps half a view from the walls, until it nears a destination that is closer to one.
        const float way_left = glm::distance(anchor_.position(), destination_);
        const float standoff = std::min({view.half.x, view.half.y, nearby.clearance(destination_) + way_left / 2.0F});
        anchor_.follow(wanted, jumped_, std::max(0.0F, standoff - walls.margin - 2.0F), nearby, dt);
        const bool arrived = glm::distance(anchor_.position(), wanted) < 1.0F || anchor_.is_blocked() ||
                             nearby.clearance(wanted) < walls.margin + 2.0F;
        holding_ = has_target() && arrived && view.contains(anchor_.position());
    }
    const Vec2 eye_before = std::exchange(eye_, holding_ ? anchor_.position() : view.center);

    const bool cut_off = (anchor_.is_blocked() && !view.contains(wanted) && walls.is_open(wanted)) ||
                         (!holding_ && !nearby.is_clear(eye_, anchor_.position()));
    const bool on_its_way = !holding_ && glm::distance(eye_before, eye_) > crawl * dt;
    stuck_for_ = cut_off && !on_its_way ? stuck_for_ + dt : 0.0F;
    return stuck_for_ <= patience;
}

} // namespace hooke
