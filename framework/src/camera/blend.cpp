#include "camera/blend.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

struct Progress {
    float share;
    float slope;
};

Progress progress_along(Curve curve, float u) {
    switch (curve) {
    case Curve::smooth: return {u * u * (3.0F - 2.0F * u), 6.0F * u * (1.0F - u)};
    case Curve::ease_in: return {u * u, 2.0F * u};
    case Curve::ease_out: return {u * (2.0F - u), 2.0F * (1.0F - u)};
    default: return {u, 1.0F};
    }
}

glm::vec4 coordinates_of(const Pose& pose) { return {pose.position, pose.angle, std::log(pose.zoom)}; }

glm::vec4 coordinates_between(glm::vec4 from, glm::vec4 to) {
    return {to.x - from.x, to.y - from.y, shorter_arc(from.z, to.z), to.w - from.w};
}

} // namespace

void ShotBlend::apply(Framing& framing, const std::optional<Transition>& transition, float dt) {
    const Coordinates wanted =
        coordinates_of({framing.pose.position + framing.look_ahead, framing.pose.angle, framing.pose.zoom});
    elapsed_ = std::min(elapsed_ + dt, transition_.seconds);
    if (transition && last_) {
        start(*transition, coordinates_between(wanted, *last_ + velocity_ * dt));
    }

    const Coordinates left = gap();
    framing.pose.position += Vec2{left};
    framing.pose.angle += left.z;
    framing.pose.zoom *= std::exp(left.w);
    framing.anchored = framing.anchored && !(running() && transition_.off_target);

    if (transition && !running()) {
        velocity_ = {}; // a jump is no speed to carry on with
    } else if (last_ && dt > 0.0F) {
        velocity_ = coordinates_between(*last_, wanted + left) / dt;
    }
    last_ = wanted + left;
}

void ShotBlend::start(Transition transition, Coordinates gap) {
    first_velocity_ = gap_velocity();
    first_gap_ = gap;
    if (running()) {
        transition.off_target = transition.off_target || transition_.off_target;
        transition.seconds = transition.secondary ? transition_.seconds - elapsed_ : transition.seconds;
    }
    transition_ = transition;
    elapsed_ = 0.0F;
}

// The second term is the Hermite cubic that starts with the speed taken over, and ends at rest.
ShotBlend::Coordinates ShotBlend::gap() const {
    if (!running()) {
        return {};
    }
    const float u = elapsed_ / transition_.seconds;
    return first_gap_ * (1.0F - progress_along(transition_.curve, u).share) +
           first_velocity_ * elapsed_ * (1.0F - u) * (1.0F - u);
}

ShotBlend::Coordinates ShotBlend::gap_velocity() const {
    if (!running()) {
        return {};
    }
    const float u = elapsed_ / transition_.seconds;
    return -first_gap_ * progress_along(transition_.curve, u).slope / transition_.seconds +
           first_velocity_ * (1.0F - u) * (1.0F - 3.0F * u);
}

} // namespace hooke
