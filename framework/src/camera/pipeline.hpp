#pragma once

#include <hooke/camera/camera.hpp>

#include "camera/blend.hpp"
#include "camera/director.hpp"
#include "camera/follower.hpp"
#include "camera/group.hpp"
#include "camera/guides.hpp"
#include "camera/pixel_lock.hpp"

#include <limits>
#include <optional>
#include <vector>

namespace hooke {

/// The parts of a camera, in the order that a tick passes through them.
struct Camera::Pipeline {
    Group group;
    Director director;
    ConfinementRule confinement_rule;
    std::shared_ptr<const Walls> confined_to; ///< By that rule.
    CameraRequests requests;
    Follower follower;
    Guides guides;
    std::vector<FramingRule> rules;
    std::optional<Pose> free_pose;
    ShotBlend blend;
    Mount mount;
    PixelLock pixel_lock;

    Rect viewport{{0.0F, 0.0F}, {1.0F, 1.0F}};
    std::optional<Target> last_middle;                         ///< The group's middle, kept when the last member goes.
    float group_zoom = std::numeric_limits<float>::infinity(); ///< The most that holds the group; kept likewise.
    const Rail* scroll = nullptr; ///< The rail that is carrying the view by itself, if one is.
    Pose goal;                    ///< What the last tick asked of the mount.
    bool free_look_ended = false; ///< Since the last tick.
    bool cut_due = true;
    bool has_cut = false;    ///< In the last tick.
    float time_scale = 1.0F; ///< Of the world.

    /// Runs one tick.
    void tick(float dt, bool world_paused);
    /// Goes to the present framing at once, without asking the targets.
    void place_at_start();

private:
    std::optional<Transition> update_director(const Group::Changes& changes, bool jumped, float world_dt);
    std::optional<Transition> update_confinement(const Target& leader);
    Framing compose_framing(bool jumped, float world_dt);
    Aim aim_for(const Framing& framing) const;
    void move_mount(const Framing& framing, Aim aim, bool cut, float dt);
    bool is_detached() const;
};

} // namespace hooke
