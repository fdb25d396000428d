#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/frame.hpp"
#include "camera/mount/goal.hpp"
#include "camera/mount/hard_zone.hpp"
#include "camera/mount/leeway.hpp"
#include "camera/mount/retreat.hpp"
#include "camera/mount/shake.hpp"
#include "camera/mount/springs.hpp"
#include "camera/mount/tracker.hpp"

#include <cstdint>
#include <memory>
#include <utility>

namespace hooke {

/// A mount's stages, and the order in which a tick runs them. It takes its input to be valid.
class Mount::Rig {
public:
    explicit Rig(std::shared_ptr<const Walls> walls) : level_{std::move(walls)} {}

    void cut(const Aim& aim, const MountSettings& settings);
    void tick(const Aim& aim, const MountSettings& settings, float dt);

    Shake& shake() { return shake_; }
    ViewFrame frame(float alpha) const { return frame_between(before_, now_, alpha, nearby_); }
    const Surroundings& nearby() const { return nearby_; }
    const View& steady_view() const { return steady_; }
    const MountReport& report() const { return report_; }

private:
    // When any of this changes, the view may find itself in a wall.
    struct WallState {
        std::shared_ptr<const Walls> room;
        std::uint64_t revision = 0;
        bool enabled = true;
        float margin = 0.0F;
        float max_pull_in = 1.0F;

        bool operator==(const WallState&) const = default;
    };

    bool adopt_walls(const Aim& aim, const MountSettings& settings);
    void obey_changed_walls(const Aim& aim, const MountSettings& settings, float dt);
    Goal choose_goal(const Aim& aim, const MountSettings& settings);
    void spring_towards(const Goal& goal, const MountSettings& settings, float dt);
    void keep_clear(const Box& last, Vec2 offset_before, const MountSettings& settings, float dt);
    void present(const MountSettings& settings);

    void gather(Vec2 bound_for);
    View asked_view() const { return {lens_.pose_at(dolly_.position), size_}; }
    View clear_view() const;
    float max_zoom() const { return asked_view().pose.zoom * wall_state_.max_pull_in; }
    Sides limits() const;
    Pose grown(const View& clear) const { return grown_to(clear, max_zoom(), tracker_.eye(), retreat_.limits()); }

    std::shared_ptr<const Walls> level_;
    WallState wall_state_;
    WallSet walls_;
    Surroundings nearby_;

    Tracker tracker_;

    Vec2 size_ = View{}.size;
    Goal goal_;
    LensSprings lens_;
    Dolly dolly_;
    Clutch clutch_;
    PullIn pull_in_;
    Sides gaps_ = no_limits; // as the rays last found them
    HardZone hard_zone_;
    Retreat retreat_;
    Shake shake_;
    Leeway leeway_;

    bool placed_ = false;
    View steady_;
    ViewFrame before_;
    ViewFrame now_;
    MountReport report_;
};

} // namespace hooke
