#include "camera/mount/free_view.hpp"

#include <algorithm>

namespace hooke {
namespace {

bool shows(const Box& view, Vec2 point) {
    return view.contains(point, tuning::snap * view.unit() + rounding_at(point));
}

Vec2 hard_zone_of(const Box& box, const MountSettings& settings) {
    return box.half * Vec2{settings.hard_zone.width, settings.hard_zone.height};
}

} // namespace

void FreeView::cut(const Aim& aim, Vec2 look_ahead, const MountSettings& settings) {
    size_ = settings.view.size() * aim.screen_share;
    target_ = subject_of(aim);
    hold_ = aim.anchor ? Hold::keep : Hold::none;
    springs_ = Springs{{{}, aim.pose.angle, aim.pose.zoom * settings.zoom}};
    springs_.shift(goal_of(aim, look_ahead, settings));
    held_.clear();
    keep_group_on_screen(aim, settings, Box::of(view()), 0.0F);
}

Trend FreeView::advance(const Aim& aim, Vec2 look_ahead, const MountSettings& settings, const Box& shown, float dt) {
    size_ = settings.view.size() * aim.screen_share;
    const Pose before = springs_.pose();
    const Vec2 target = subject_of(aim);
    const float longest_step = tuning::jump_speed * Box::of(view()).unit() * std::max(dt, knot_times[1]);
    has_jumped_ = hold_ == Hold::none || !aim.anchor || glm::distance(target, target_) > longest_step;
    const Vec2 was = has_jumped_ ? target : target_;
    target_ = target;
    if (!aim.anchor) {
        hold_ = Hold::none;
    } else if (has_jumped_ || hold_ != Hold::keep) {
        hold_ = shows(shown, was) ? Hold::keep : Hold::reach;
    }

    springs_.turn_and_zoom({{}, aim.pose.angle, aim.pose.zoom * settings.zoom}, settings, dt);
    springs_.pan(goal_of(aim, look_ahead, settings), settings, dt);
    if (aim.anchor) {
        keep_in_hard_zone(settings, before.position - was, dt);
    }
    keep_group_on_screen(aim, settings, shown, dt);

    const Pose pose = springs_.pose();
    Trend trend{.free = (pose.position - before.position) / dt,
                .turn = shorter_arc(before.angle, pose.angle) / dt,
                .growth = std::log(before.zoom / pose.zoom) / dt,
                .target = (target - was) / dt};
    // A hop, which the spring does not follow, is not expected to last. A stiff view cannot afford to be wrong.
    const Vec2 most = trend.free * tuning::target_lead;
    trend.eye = settings.walls.give == 0.0F ? trend.target
                                            : glm::clamp(trend.target, glm::min(most, 0.0F), glm::max(most, 0.0F));
    return trend;
}

Vec2 FreeView::goal_of(const Aim& aim, Vec2 look_ahead, const MountSettings& settings) const {
    Box box = Box::of(view());
    box.center = aim.pose.position + look_ahead;
    const Vec2 zone = hard_zone_of(box, settings);
    return aim.anchor ? box.center_within(*aim.anchor, -zone, zone) : box.center;
}

// `offset_before` is where the view was from the target a tick ago. Any excess in that is taken back gradually.
void FreeView::keep_in_hard_zone(const MountSettings& settings, Vec2 offset_before, float dt) {
    const Box box = Box::of(view());
    const Vec2 zone = hard_zone_of(box, settings);
    const float recovery = hold_ == Hold::keep ? tuning::recovery_on_screen : tuning::recovery_off_screen;
    const Vec2 excess = glm::max(glm::abs(box.to_local(offset_before)) - zone, 0.0F) * std::exp(-recovery * dt);
    springs_.push_to(box.center_within(target_, -zone - excess, zone + excess), settings, dt);
}

// A group that was wholly on screen stays so, however soft the springs are, as far as `min_zoom` allows.
void FreeView::keep_group_on_screen(const Aim& aim, const MountSettings& settings, const Box& shown, float dt) {
    const bool is_same_group = held_.size() == aim.companions.size() + 1 && !aim.regrouped;
    const bool was_shown = std::ranges::all_of(is_same_group ? std::span<const Vec2>{held_} : aim.companions,
                                               [&shown](Vec2 point) { return shows(shown, point); });
    held_.assign(hold_ == Hold::keep ? 1 : 0, target_);
    tight_zoom_ = 0.0F;
    if (aim.companions.empty()) {
        return;
    }
    Rect group{};
    for (const Vec2 companion : aim.companions) {
        const Vec2 offset = Box::of(view()).to_local(companion - target_);
        group = group.joined({offset, offset});
    }
    const Vec2 needed = group.size() / size_;
    const float zoom = 1.0F / std::max({needed.x, needed.y, 1.0e-6F});
    tight_zoom_ = std::min(zoom, settings.zoom);
    if (hold_ == Hold::keep && was_shown && zoom >= aim.min_zoom) {
        springs_.limit_zoom(zoom);
        const Box box = Box::of(view());
        const Vec2 low = group.max - box.half;
        springs_.push_to(box.center_within(target_, low, glm::max(low, group.min + box.half)), settings, dt);
        held_.insert(held_.end(), aim.companions.begin(), aim.companions.end());
    }
}

} // namespace hooke
