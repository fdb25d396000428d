#include "camera/mount/springs.hpp"

#include <algorithm>

namespace hooke {
namespace {

// `motion` pushed to `place` over `dt`. It keeps no more of that speed than a spring of `rate` sheds by `goal`.
Motion pushed(Motion motion, float place, float goal, float rate, float dt) {
    const float push = place - motion.value;
    if (push == 0.0F || dt == 0.0F) {
        return {place, motion.velocity};
    }
    const float way = std::copysign(1.0F, push);
    const float before = way * motion.velocity;
    const float useful = std::max(0.0F, way * (goal - place) * rate);
    return {place, way * std::max(before, std::min(before + way * push / dt, useful))};
}

// `motion`, or rest at zero if it is within `tolerance` of that.
Motion settled(Motion motion, float tolerance) {
    return std::abs(motion.value) + std::abs(motion.velocity) < tolerance ? Motion{} : motion;
}

} // namespace

void Springs::turn_and_zoom(const Pose& goal, const MountSettings& settings, float dt) {
    const auto follow = [&](const Spring& spring, Motion motion, float goal_step) {
        return settled(spring.step({motion.value - goal_step, motion.velocity}, -goal_step, 0.0F, dt), 1.0e-6F);
    };
    turn_ = follow(settings.angle_spring, turn_, shorter_arc(goal_.angle, goal.angle));
    log_zoom_ = follow(settings.zoom_spring, log_zoom_, std::log(goal.zoom / goal_.zoom));
    log_zoom_.value = std::clamp(log_zoom_.value, -12.0F, 12.0F); // an undamped spring can be driven without end
    goal_ = {goal_.position, goal.angle, goal.zoom};
}

void Springs::pan(Vec2 goal, const MountSettings& settings, float dt) {
    const Box axes{.right = direction(goal_.angle + turn_.value)};
    const Vec2 offset = axes.to_local(position_ - goal);
    const Vec2 speed = axes.to_local(velocity_);
    const Vec2 start = axes.to_local(goal_.position - goal);
    const Motion x = settled(settings.spring.step({offset.x, speed.x}, start.x, 0.0F, dt), 1.0e-3F);
    const Motion y = settled(settings.vertical_spring().step({offset.y, speed.y}, start.y, 0.0F, dt), 1.0e-3F);
    goal_.position = goal;
    position_ = goal + axes.to_world({x.value, y.value});
    velocity_ = axes.to_world({x.velocity, y.velocity});
}

void Springs::push_to(Vec2 position, const MountSettings& settings, float dt) {
    if (position == position_) {
        return;
    }
    const Box axes{.right = direction(goal_.angle + turn_.value)};
    const Vec2 offset = axes.to_local(position_ - position);
    const Vec2 speed = axes.to_local(velocity_);
    const Vec2 ahead = axes.to_local(goal_.position - position);
    const float rate = std::sqrt(settings.spring.stiffness / settings.spring.mass);
    position_ = position;
    velocity_ = axes.to_world({pushed({offset.x, speed.x}, 0.0F, ahead.x, rate, dt).velocity,
                               pushed({offset.y, speed.y}, 0.0F, ahead.y, rate, dt).velocity});
}

void Springs::limit_zoom(float zoom) { log_zoom_.value = std::min(log_zoom_.value, std::log(zoom / goal_.zoom)); }

void Springs::shift(Vec2 offset) {
    position_ += offset;
    goal_.position += offset;
}

} // namespace hooke
