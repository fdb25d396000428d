#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/free_view.hpp"
#include "camera/mount/mask/mask.hpp"
#include "camera/mount/plan/planner.hpp"
#include "camera/mount/shake.hpp"
#include "camera/mount/slide.hpp"

#include <memory>
#include <vector>

namespace hooke {

/// A mount's stages, and the order in which a tick runs them: the free view, planner, shake, fit and mask.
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
        Vec2 eye{};                // where walls are seen from: the nearest open point to the target
        bool holds_target = false; // whether the target must stay on screen
    };

    void apply_settings(const Aim& aim, const MountSettings& settings);
    Vec2 place_eye(const Aim& aim);
    void gather_walls(const Trend& trend);
    void enter_room(const Aim& aim, float dt);
    void finish_tick(const MountSettings& settings, float dt);
    void fill_report();

    View planned_view() const;
    Moment moment(bool entering = false) const;
    float max_zoom() const;
    PlanRules plan_rules(const Aim& aim) const;
    FitRules fit_rules(const Frame& frame, std::span<const Box> neighbours) const;

    std::shared_ptr<const Walls> level_walls_;
    std::shared_ptr<const Walls> room_walls_;
    std::uint64_t revision_ = 0; // of the level's walls in the last tick
    Vec2 to_middle_{};
    WallSettings settings_;
    NearbyWalls walls_;

    FreeView free_;
    Planner planner_;
    Slide slide_;
    Shake shake_;
    Mask mask_;

    bool is_placed_ = false;
    View steady_;     // without shake
    Vec2 velocity_{}; // of that
    Frame before_;
    Frame now_;
    MountReport report_;
};

} // namespace hooke
