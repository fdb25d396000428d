#include "camera/require.hpp"

#include <hooke/camera/look_ahead.hpp>

#include <algorithm>

namespace hooke {

LookAheadReport LookAhead::step(const LookAheadSettings& settings, const Pose& pose, const Target& target, float dt) {
    if (settings != validated_) {
        validate(settings);
        validated_ = settings;
    }
    require::pose("the pose to look ahead from", pose);
    require::target(target);
    require::amount("the time step", dt);

    Vec2 input = target.input.value_or(target.velocity / settings.full_speed);
    LookAheadReport report{.raw_magnitude = glm::length(input), .pose = pose, .disabled = !settings.enabled};
    if (settings.horizontal_only) {
        const Vec2 across = direction(pose.angle);
        input = across * glm::dot(input, across);
    }

    const float length = glm::length(input);
    report.holding = length <= settings.input_dead_zone;
    released_for_ = report.holding ? released_for_ + dt : 0.0F;
    if (!report.holding) {
        report.magnitude = std::min(1.0F, (length - settings.input_dead_zone) / (1.0F - settings.input_dead_zone));
        report.direction = input / length;
    }

    if (report.disabled) {
        offset_ = approach(offset_, Vec2{}, settings.blend_speed * dt);
    } else if (report.holding) {
        const float returning_for = std::clamp(released_for_ - settings.recenter_delay, 0.0F, dt);
        offset_ = approach(offset_, Vec2{}, settings.recenter_speed * returning_for);
        report.recentered = offset_ == Vec2{};
    } else {
        const float reach = report.magnitude * settings.distance;
        report.clamped = reach > settings.max_distance;
        report.wanted = report.direction * std::min(reach, settings.max_distance);
        offset_ = approach(offset_, report.wanted, settings.blend_speed * dt);
    }

    constexpr float rounding = 1e-3F; // px
    report.clamped = report.clamped || glm::length(offset_) > settings.max_distance + rounding;
    offset_ = limited(offset_, settings.max_distance);
    report.offset = offset_;
    report.pose.position += offset_;
    return report;
}

} // namespace hooke
