#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/anchor.hpp"
#include "camera/mount/springs.hpp"

namespace hooke {

/// Decides where the anchor goes, and whether the view has to keep it on screen.
///
/// With a target, it does. Without one, and on the way to a new one, the anchor runs ahead as a guide: the goal is
/// chosen about it, but the view follows in its own time, and is solved about its own centre.
class Tracker {
public:
    /// Goes to the aim at once.
    void cut(const Aim& aim, const WallSet& walls, Surroundings& nearby);
    /// Gets the anchor out of walls that have changed. It goes straight to `target`, if that is given.
    void escape(std::optional<Vec2> target, const WallSet& walls, Surroundings& nearby);
    /// Works out where the anchor is wanted next, and returns that. `view` moves at `velocity`.
    Vec2 plan(const Aim& aim, const Box& view, Vec2 velocity, const MountSettings& settings, float dt);
    /// Moves the anchor towards there. Returns false once it has long been stuck behind a wall.
    bool move(const Box& view, const WallSet& walls, const Surroundings& nearby, float dt);

    /// The anchor.
    const Anchor& anchor() const { return anchor_; }
    /// The point that must stay on screen, and that walls are solved about.
    Vec2 eye() const { return eye_; }
    /// Whether the anchor is at a target, or as near as the walls allow.
    bool has_target() const { return targeted_ && !anchor_.is_chasing(); }
    /// Whether the eye is the anchor.
    bool is_holding() const { return holding_; }
    /// How far the aim is ahead of where the anchor is wanted.
    Vec2 lead() const { return targeted_ ? Vec2{} : destination_ - stand_in_.position; }

private:
    Anchor anchor_;
    Vec2 eye_{};
    Dolly stand_in_; // for a missing target: where the view's centre would be, were there no walls
    Vec2 destination_{};
    bool targeted_ = false;
    bool jumped_ = false;
    bool holding_ = false;
    float stuck_for_ = 0.0F; // seconds
};

} // namespace hooke
