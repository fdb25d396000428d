#pragma once

#include "camera/mount/frame.hpp"
#include "camera/mount/springs.hpp"

namespace hooke {

/// `clear`, grown back to `max_zoom` if it has pulled in further: within `limits` if it can be, else centred on them.
Pose grown_to(const View& clear, float max_zoom, Vec2 anchor, const Sides& limits);

/// The two ways in which the view that is drawn may differ from the view that is clear of the walls.
///
/// The clear view pulls in as far as it must, and the drawn one is grown back round it to `max_pull_in`. And when walls
/// switch, the clear view jumps, and the drawn one eases after it.
class Leeway {
public:
    /// With the grown view centred on `grown_center`.
    explicit Leeway(const Pose& clear = {}, Vec2 grown_center = {})
        : center_{clear.position}, shift_{grown_center - clear.position} {}

    /// Keeps drawing `drawn`, and eases from there, although the grown view is now `grown` and the anchor has jumped.
    void ease_from(const Pose& drawn, const Pose& clear, const Pose& grown, Vec2 anchor_jump);
    /// Eases on, and moves the grown view towards `grown_center` at `top_speed` or less.
    void advance(const View& clear, Vec2 grown_center, float max_zoom, float top_speed, const Spring& spring, float dt);

    /// What to draw for a clear view.
    ViewFrame frame_of(const View& clear, Vec2 anchor, float max_zoom, const Surroundings& nearby) const;

private:
    Vec2 center_; // of the clear view at the last tick
    Vec2 shift_;  // from there to the grown view's centre
    Dolly ease_{};
    Dolly anchor_ease_{};
    Motion log_zoom_ease_{};
};

} // namespace hooke
