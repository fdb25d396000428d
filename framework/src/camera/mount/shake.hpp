#pragma once

#include <hooke/camera/mount_settings.hpp>

#include "camera/mount/fit.hpp"

namespace hooke {

/// How far the view is knocked off its course.
struct Jolt {
    Vec2 offset{};      ///< Screen pixels, along the screen's axes.
    float angle = 0.0F; ///< Degrees.
    float reach = 0.0F; ///< Screen pixels: the most that `offset` can be at this strength.
    float swing = 0.0F; ///< Degrees: the most that `angle` can be.
};

/// Trauma that drives seeded noise, and kicks that spring back.
class Shake {
public:
    /// Adds trauma, up to 1.
    void add_trauma(float trauma);
    /// Starts a swing that peaks at `offset`, in screen pixels.
    void kick(Vec2 offset);
    /// Lets `dt` seconds pass.
    void advance(const ShakeSettings& settings, float dt);

    /// The displacement now.
    Jolt jolt(const ShakeSettings& settings) const;
    /// 0 to 1.
    float trauma() const { return trauma_; }

private:
    float trauma_ = 0.0F;
    double phase_ = 0.0; // jolts so far
    Motion kick_x_;
    Motion kick_y_;
};

/// The view `calm`, which meets `rules`, knocked by `jolt` and still meeting them.
Pose jolted(const View& calm, const Jolt& jolt, FitRules rules, const NearbyWalls& walls);

} // namespace hooke
