#include "camera/pixel_lock.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

Vec2 top_left_of(const View& view) { return view.pose.position - view.size / (2.0F * view.pose.zoom); }

float nearest_pixel(float value) { return std::floor(value + 0.5F); }

} // namespace

PixelLock::Axis PixelLock::Axis::moved_to(float new_edge, float new_target) const {
    const float step = std::abs(new_edge - edge) / 2.0F;
    // At rest the shift is under half a pixel, so a view that is flush with a wall is never rounded into it.
    const float limit = 0.49F + std::min(step, 0.25F);
    const float exact_gap = new_edge - new_target;
    const float new_gap = std::abs(gap - exact_gap) <= limit ? gap : nearest_pixel(exact_gap);
    const float wanted = new_gap - exact_gap;
    const float new_shift = std::clamp(approach(shift, wanted, step), -limit, limit);
    return {new_edge, new_target, new_shift, new_gap, new_shift == wanted};
}

void PixelLock::tick(const View& view, Vec2 target, bool cut) {
    const Vec2 edge = top_left_of(view);
    if (cut) {
        current_ = {Axis{edge.x, target.x}, Axis{edge.y, target.y}};
    }
    previous_ = current_;
    current_ = {previous_[0].moved_to(edge.x, target.x), previous_[1].moved_to(edge.y, target.y)};
}

View PixelLock::rounded(View view, float alpha) const {
    const float whole_zoom = std::max(1.0F, std::round(view.pose.zoom));
    if (std::abs(shorter_arc(view.pose.angle, 0.0F)) > 1e-3F || std::abs(view.pose.zoom / whole_zoom - 1.0F) > 2e-5F) {
        return view;
    }
    view.pose.angle = 0.0F;
    view.pose.zoom = whole_zoom;

    const auto place = [alpha](float edge, const Axis& from, const Axis& to) {
        const float shifted = edge + glm::mix(from.shift, to.shift, alpha);
        const float target = glm::mix(from.target, to.target, alpha);
        // Equal but for float error, which could round the two apart.
        const bool in_step = from.locked && to.locked && std::abs(target + to.gap - shifted) < 0.05F;
        return in_step && from.gap == to.gap ? nearest_pixel(target) + to.gap : nearest_pixel(shifted);
    };
    const Vec2 edge = top_left_of(view);
    view.pose.position = Vec2{place(edge.x, previous_[0], current_[0]), place(edge.y, previous_[1], current_[1])} +
                         view.size / (2.0F * whole_zoom);
    return view;
}

} // namespace hooke
