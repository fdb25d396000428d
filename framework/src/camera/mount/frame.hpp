#pragma once

#include "camera/mount/surroundings.hpp"

#include <hooke/camera/view.hpp>

namespace hooke {

/// A view as it is drawn, with what it takes to interpolate and to mask it.
struct ViewFrame {
    View view{};
    Vec2 anchor{};
    float max_zoom = 1.0F;
    bool is_clear = true; ///< False while the view is allowed to overhang.
};

/// The frame at `alpha` between two ticks. The way between two clear views can cut a corner, so it is fitted again.
ViewFrame frame_between(const ViewFrame& before, const ViewFrame& now, float alpha, const Surroundings& nearby);

} // namespace hooke
