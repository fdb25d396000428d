#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/mask.hpp"
#include "camera/mount/planner.hpp"
#include "camera/mount/shake.hpp"
#include "camera/mount/slide.hpp"
#include "camera/mount/springs.hpp"

#include <memory>
#include <vector>

namespace hooke {

/// A mount's stages, and the order in which a tick runs them: springs, planner, shake, fit and mask.
/// It takes its input to be valid.
class Mount::State {
public:
    explicit State(std::shared_ptr<const Walls> walls);

    void cut(const Aim& aim, const MountSettings& settings);
    void tick(const Aim& aim, const MountSettings& settings, float dt);
    Vec2 rebase();

    View view(float alpha) const;
    void draw_mask(float alpha, bool soft, const std::function<void(const MaskVertex&)>& add_corner) const;
    std::vector<View> plan() const;
    Shake& shake() { return shake_; }
    const View& steady_view() const { return steady_; }
    const MountReport& report() const { return report_; }

private:
    // What one tick shows.
    struct Frame {
        View view;
        Vec2 target{};
        Vec2 eye{};
        bool holds_target = false;
    };

    void adopt(const Aim& aim, const MountSettings& settings);
    Trend follow(const Aim& aim, const MountSettings& settings, float dt);
    Pose goal_of(const Aim& aim, const MountSettings& settings);
    void keep_in_hard_zone(const Aim& aim, const MountSettings& settings, Vec2 offset_before, float dt);
    void keep_group_on_screen(const Aim& aim, const MountSettings& settings, float dt);
    void gather(const Trend& trend);
    void enter_room(const Aim& aim, float dt);
    void present(const MountSettings& settings, float dt);

    View free_view() const { return {springs_.pose(), size_}; }
    View planned_view() const;
    Moment moment() const { return {Box::of(free_view()), now_.target, now_.eye}; }
    float max_zoom() const;
    PlanRules plan_rules(const Aim& aim) const;
    FitRules fit_rules(const Frame& frame, std::span<const Box> neighbours) const;

    std::shared_ptr<const Walls> level_;
    std::shared_ptr<const Walls> room_;
    std::uint64_t revision_ = 0; // of the level's walls in the last tick
    WallSettings settings_;
    NearbyWalls walls_;
    Vec2 size_ = View{}.size;

    Springs springs_;
    Planner planner_;
    Slide slide_;
    Shake shake_;
    Mask mask_;

    bool is_placed_ = false;
    bool has_target_ = false;
    std::vector<Vec2> held_;  // the target, and the rest of its group if all of that is on screen
    float tight_zoom_ = 0.0F; // at which that group just fits
    View steady_;             // without shake
    Vec2 velocity_{};         // of that
    Frame before_;
    Frame now_;
    MountReport report_;
};

} // namespace hooke
