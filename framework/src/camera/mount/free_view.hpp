#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/plan/forecast.hpp"
#include "camera/mount/springs.hpp"

#include <vector>

namespace hooke {

/// The view as it would be without walls: the springs' view, kept near enough to its targets to show them.
class FreeView {
public:
    FreeView() { held_.reserve(16); }

    /// Rests at `aim`, plus `look_ahead`.
    void cut(const Aim& aim, Vec2 look_ahead, const MountSettings& settings);
    /// Moves on by `dt` seconds, and returns the speeds of that. `shown` is the real view of the last tick.
    Trend advance(const Aim& aim, Vec2 look_ahead, const MountSettings& settings, const Box& shown, float dt);
    /// Moves along with its goal.
    void shift(Vec2 offset) { springs_.shift(offset); }

    /// The view now.
    View view() const { return {springs_.pose(), size_}; }
    /// What moves it.
    const Springs& springs() const { return springs_; }
    /// Whether the target is to be on screen.
    Hold hold() const { return hold_; }
    /// Whether the target is a new one, or came to its place by a jump.
    bool has_jumped() const { return has_jumped_; }
    /// What has to stay on screen: the target if it is there, and then the rest of its group if all of that is.
    std::span<const Vec2> held() const { return held_; }
    /// The zoom at which the group just fits, up to `camera.zoom`. It is 0 without a group.
    float tight_zoom() const { return tight_zoom_; }

private:
    Vec2 goal_of(const Aim& aim, Vec2 look_ahead, const MountSettings& settings) const;
    void keep_in_hard_zone(const MountSettings& settings, Vec2 offset_before, float dt);
    void keep_group_on_screen(const Aim& aim, const MountSettings& settings, const Box& shown, float dt);

    Springs springs_;
    Vec2 size_ = View{}.size;
    Vec2 target_{};
    Hold hold_ = Hold::none;
    bool has_jumped_ = true;
    std::vector<Vec2> held_;
    float tight_zoom_ = 0.0F;
};

/// The point that an aim is about: its target, or else where it is bound.
inline Vec2 subject_of(const Aim& aim) { return aim.anchor.value_or(aim.destination.value_or(aim.pose.position)); }

} // namespace hooke
