#pragma once

#include "app/panel/time_controls.hpp"

#include <hooke/render/window.hpp>

#include <deque>

namespace hooke {

/// The panel's graphs: the spring's answer to a jump, the last seconds of target and camera, and what frames cost.
class Plots {
public:
    /// What one frame took.
    struct Frame {
        float interval = 0.0F; ///< Seconds since the last.
        float work = 0.0F;     ///< Seconds spent in ticking and drawing.
        DrawCounts counts;
    };

    /// Adds a frame, and the camera that it shows.
    void note(const Frame& frame, const TimeControls& time_controls);
    /// Draws the four graphs, each of `size`, in as many rows as they need.
    void draw(const Spring& spring, Vec2 size) const;

private:
    struct Sample {
        double time = 0.0;
        Vec2 target{};
        Vec2 camera{};
    };

    void draw_trail(int axis, Vec2 size) const;
    void draw_frames(Vec2 size) const;

    std::deque<Sample> trail_;
    std::deque<Frame> frames_;
};

} // namespace hooke
