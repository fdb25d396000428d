#include "camera/mount/frame.hpp"

#include "camera/mount/fit.hpp"
#include "camera/mount/overhang.hpp"

#include <algorithm>

namespace hooke {

ViewFrame frame_between(const ViewFrame& before, const ViewFrame& now, float alpha, const Surroundings& nearby) {
    if (alpha >= 1.0F || std::isnan(alpha)) {
        return now;
    }
    const float back = 1.0F - std::max(alpha, 0.0F);
    ViewFrame frame{now.view, now.anchor + (before.anchor - now.anchor) * back, std::max(before.max_zoom, now.max_zoom),
                    before.is_clear && now.is_clear};
    Pose& pose = frame.view.pose;
    pose.position += (before.view.pose.position - pose.position) * back;
    pose.angle += shorter_arc(pose.angle, before.view.pose.angle) * back;
    pose.zoom /= 1.0F + (pose.zoom / before.view.pose.zoom - 1.0F) * back; // the size changes evenly, as the corners do

    if (frame.is_clear) {
        pose = fit(frame.view, Box{frame.view}, {frame.anchor, frame.max_zoom}, nearby);
        frame.is_clear = pose.zoom <= frame.max_zoom;
        pose.zoom = std::min(pose.zoom, frame.max_zoom);
    } else if (Box{before.view}.contains(before.anchor, 0.01F) && Box{now.view}.contains(now.anchor, 0.01F)) {
        pose.position = Box{frame.view}.center_showing(frame.anchor);
    }
    frame.view.overhang = frame.is_clear ? 0.0F : overhang_of(frame.view, frame.anchor, nearby);
    return frame;
}

} // namespace hooke
