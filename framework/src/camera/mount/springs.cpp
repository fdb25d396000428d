#include "camera/mount/springs.hpp"

#include <glm/vector_relational.hpp>

#include <algorithm>

namespace hooke {
namespace {

// `motion` pushed to `place` over `dt`. It keeps no more of that speed than a spring of `rate` sheds by `goal`.
Motion pushed(Motion motion, float place, float goal, float rate, float dt) {
    const float push = place - motion.value;
    if (push == 0.0F) {
        return {place, motion.velocity};
    }
    const float way = std::copysign(1.0F, push);
    const float before = way * motion.velocity;
    const float useful = std::max(0.0F, way * (goal - place) * rate);
    return {place, way * std::max(before, std::min(before + way * push / dt, useful))};
}

} // namespace

Motion settled(Motion motion, float tolerance) {
    return std::abs(motion.value) + std::abs(motion.velocity) < tolerance ? Motion{} : motion;
}

void LensSprings::advance(const Pose& goal, const MountSettings& settings, float dt) {
    const auto follow = [&](const Spring& spring, Motion motion, float goal_step) {
        return settled(spring.step({motion.value - goal_step, motion.velocity}, -goal_step, 0.0F, dt), 1.0e-6F);
    };
    turn_ = follow(settings.angle_spring, turn_, shorter_arc(goal_.angle, goal.angle));
    log_zoom_ = follow(settings.zoom_spring, log_zoom_, std::log(goal.zoom / goal_.zoom));
    log_zoom_.value = std::clamp(log_zoom_.value, -12.0F, 12.0F); // an undamped spring can be driven without end
    goal_ = goal;
}

void Dolly::advance(Vec2 goal_from, Vec2 goal_to, const Box& axes, const MountSettings& settings, float dt) {
    const Vec2 offset = axes.to_local(position - goal_to);
    const Vec2 speed = axes.to_local(velocity);
    const Vec2 start = axes.to_local(goal_from - goal_to);
    const Motion x = settled(settings.spring.step({offset.x, speed.x}, start.x, 0.0F, dt), 1.0e-3F);
    const Motion y = settled(settings.vertical_spring().step({offset.y, speed.y}, start.y, 0.0F, dt), 1.0e-3F);
    position = goal_to + axes.to_world({x.value, y.value});
    velocity = axes.to_world({x.velocity, y.velocity});
}

void Dolly::push_to(Vec2 place, Vec2 goal, const Box& axes, const MountSettings& settings, float dt) {
    if (place == position) {
        return;
    }
    const Vec2 offset = axes.to_local(position - place);
    const Vec2 speed = axes.to_local(velocity);
    const Vec2 ahead = axes.to_local(goal - place);
    const float rate = std::sqrt(settings.spring.stiffness / settings.spring.mass);
    position = place;
    velocity = axes.to_world({pushed({offset.x, speed.x}, 0.0F, ahead.x, rate, dt).velocity,
                              pushed({offset.y, speed.y}, 0.0F, ahead.y, rate, dt).velocity});
}

void Clutch::block(const Box& view, Vec2 push, Vec2 goal) {
    constexpr float longest_pull = 40.0F; // px
    const Vec2 pull = view.to_local(goal + slip_.position - view.center);
    const Vec2 excess = pull - glm::clamp(pull, -longest_pull, longest_pull);
    const Vec2 opposed = glm::lessThan(view.to_local(push) * excess, Vec2{-0.1F});
    blocked_ = opposed != Vec2{};
    if (blocked_) {
        slip_.position -= view.to_world(excess * opposed);
        slip_.velocity -= view.to_world(view.to_local(slip_.velocity + goal_velocity_) * opposed);
    }
}

Vec2 Clutch::crept(const Box& view, Vec2 goal, float dt) const {
    constexpr float creep_speed = 40.0F; // px/s
    const Vec2 step{blocked_ ? creep_speed * dt : 0.0F};
    return view.center + view.to_world(glm::clamp(view.to_local(goal - view.center), -step, step));
}

void Clutch::advance(const Box& view, Vec2 goal_before, Vec2 goal, float dt) {
    goal_velocity_ = (goal - goal_before) / dt;
    if (slip_.position == Vec2{}) {
        slip_ = {};
        return;
    }
    slip_.advance({}, {}, view, {.spring = {.stiffness = 16.0F}}, dt);
    const Vec2 back = view.to_local(view.center - goal); // slip only ever shortens the pull
    slip_.position =
        view.to_world(glm::clamp(view.to_local(slip_.position), glm::min(back, 0.0F), glm::max(back, 0.0F)));
}

void PullIn::advance(float goal, float least_drawn, const WallSettings& settings, float dt) {
    const bool quick = goal < share_.value || share_.velocity < 0.0F || share_.value < least_drawn;
    const float rate = quick ? settings.pull_in_speed : settings.ease_out_speed;
    const Motion lag = Spring{.stiffness = rate * rate}.step({share_.value - goal, share_.velocity}, 0.0F, dt);
    share_ = settled(lag, 1.0e-5F);
    share_.value = std::clamp(share_.value + goal, 1.0e-5F, 1.0F);
}

void PullIn::push_to(float share, float goal, const WallSettings& settings, float dt) {
    share_ = pushed(share_, share, goal, settings.pull_in_speed, dt);
}

} // namespace hooke
