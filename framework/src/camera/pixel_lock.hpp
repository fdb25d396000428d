#pragma once

#include <hooke/camera/view.hpp>

#include <array>

namespace hooke {

/// Puts a view on whole world pixels, so that it steps in the same frames as its target's sprite.
///
/// Rounded apart, the two step in different frames, and the target shimmers. Rounding the gap between them instead
/// makes the background step back. So the view is first shifted by a fraction of a pixel that makes the gap whole,
/// and that shift changes more slowly than the view moves.
class PixelLock {
public:
    /// Takes in a tick. After a `cut` nothing is carried over.
    void tick(const View& view, Vec2 target, bool cut);
    /// `view`, which lies at `alpha` between the last two ticks, on whole pixels.
    /// One that is turned, or zoomed by a fraction, has no grid to keep to, and stays as it is.
    View rounded(View view, float alpha) const;

private:
    struct Axis {
        float edge = 0.0F; // the view's left or top
        float target = 0.0F;
        float shift = 0.0F;
        float gap = 0.0F;    // whole pixels from the target to the edge
        bool locked = false; // whether edge + shift = target + gap

        Axis moved_to(float new_edge, float new_target) const;
    };

    std::array<Axis, 2> previous_{};
    std::array<Axis, 2> current_{};
};

} // namespace hooke
