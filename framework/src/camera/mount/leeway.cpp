#include "camera/mount/leeway.hpp"

#include "camera/mount/overhang.hpp"

#include <algorithm>

namespace hooke {
namespace {

// The nearest pose to `center` at `max_zoom` or less that holds all of `clear`.
Pose grown_about(const View& clear, float max_zoom, Vec2 center) {
    if (clear.pose.zoom <= max_zoom) {
        return clear.pose;
    }
    const View grown{{center, clear.pose.angle, max_zoom}, clear.size};
    const Vec2 growth = clear.size * (0.5F / max_zoom - 0.5F / clear.pose.zoom);
    return {Box{grown}.center_within(clear.pose.position, -growth, growth), clear.pose.angle, max_zoom};
}

} // namespace

Pose grown_to(const View& clear, float max_zoom, Vec2 anchor, const Sides& limits) {
    if (clear.pose.zoom <= max_zoom) {
        return clear.pose;
    }
    const Vec2 half = clear.size / (2.0F * max_zoom);
    Vec2 low = half - Vec2{limits[0], limits[2]};
    Vec2 high = Vec2{limits[1], limits[3]} - half;
    for (int axis = 0; axis < 2; ++axis) {
        if (low[axis] > high[axis]) {
            low[axis] = high[axis] = (low[axis] + high[axis]) / 2.0F;
        }
    }
    return grown_about(clear, max_zoom, Box{clear}.center_within(anchor, low, high));
}

void Leeway::ease_from(const Pose& drawn, const Pose& clear, const Pose& grown, Vec2 anchor_jump) {
    center_ = clear.position;
    shift_ = grown.position - clear.position;
    ease_.position = drawn.position - grown.position;
    anchor_ease_.position -= anchor_jump;
    log_zoom_ease_.value = std::log(drawn.zoom / grown.zoom);
}

void Leeway::advance(const View& clear, Vec2 grown_center, float max_zoom, float top_speed, const Spring& spring,
                     float dt) {
    const float step = std::max(top_speed * dt, glm::distance(center_, clear.pose.position));
    shift_ =
        grown_about(clear, max_zoom, approach(center_ + shift_, grown_center, step)).position - clear.pose.position;
    center_ = clear.pose.position;

    if (ease_.position != Vec2{} || anchor_ease_.position != Vec2{} || log_zoom_ease_.value != 0.0F) {
        const MountSettings critical{.spring = {.stiffness = spring.stiffness, .mass = spring.mass}};
        ease_.advance({}, {}, Box{clear}, critical, dt);
        anchor_ease_.advance({}, {}, Box{clear}, critical, dt);
        log_zoom_ease_ = settled(critical.spring.step(log_zoom_ease_, 0.0F, dt), 1.0e-5F);
    }
}

ViewFrame Leeway::frame_of(const View& clear, Vec2 anchor, float max_zoom, const Surroundings& nearby) const {
    const bool easing = ease_.position != Vec2{} || log_zoom_ease_.value != 0.0F;
    ViewFrame frame{clear, anchor, max_zoom, !easing && clear.pose.zoom <= max_zoom};
    if (frame.is_clear) {
        return frame;
    }
    Pose& pose = frame.view.pose;
    pose = grown_about(clear, max_zoom, clear.pose.position + shift_);
    if (easing) {
        pose.position += ease_.position;
        pose.zoom *= std::exp(log_zoom_ease_.value);
        pose.position = Box{frame.view}.center_showing(anchor + anchor_ease_.position);
    }
    frame.view.overhang = overhang_of(frame.view, anchor, nearby);
    return frame;
}

} // namespace hooke
