#include "camera/follower.hpp"

#include <algorithm>

namespace hooke {
namespace {

// How far the dead zone must move, along its own axes, to hold a target that is `gap` from its centre.
Vec2 dead_zone_excess(const DeadZoneSettings& dead_zone, Vec2 size, Vec2 gap, bool on_ground, float view_height) {
    Rect window = Rect::around({}, size);
    if (dead_zone.platform_snap && on_ground) {
        window.min.y = window.max.y = 0.0F;
    } else if (dead_zone.platform_snap) {
        window.min.y = std::min(window.min.y, -dead_zone.jump_room * view_height);
    }
    return gap - glm::clamp(gap, window.min, window.max);
}

// The look down grows with the depth of the fall, so that a hop off a step hardly moves the view.
float fall_lead(const DeadZoneSettings& dead_zone, float fallen, float fall_speed, float view_height) {
    const float most = std::min(fallen, view_height / 2.0F);
    return dead_zone.platform_snap ? std::clamp(fall_speed * dead_zone.fall_look, 0.0F, most) : 0.0F;
}

Vec2 aim_lead(const AimSettings& aim, const CameraRequests& requests, Vec2 from) {
    return limited(requests.aim_point ? (*requests.aim_point - from) * aim.share : requests.aim_stick * aim.distance,
                   aim.distance);
}

} // namespace

Framing Follower::step(const CameraSettings& settings, const Target& target, const CameraRequests& requests,
                       const View& shown, float dt) {
    const Vec2 screen_down = perpendicular(direction(shown.pose.angle));
    const Vec2 down = settings.dead_zone.platform_snap && target.down != Vec2{} ? normalized(target.down) : screen_down;
    const Vec2 across = -perpendicular(down);
    const bool falls_sideways = std::abs(cross(screen_down, down)) > std::abs(glm::dot(screen_down, down));
    const auto turned = [falls_sideways](Vec2 size) { return falls_sideways ? Vec2{size.y, size.x} : size; };
    const float view_height = turned(shown.size).y / shown.pose.zoom;
    dead_zone_.size = turned({settings.dead_zone.width, settings.dead_zone.height});
    dead_zone_.pose.angle = angle_of(across);

    Vec2& focus = dead_zone_.pose.position;
    const Vec2 gap = target.position - focus;
    const Vec2 excess = dead_zone_excess(settings.dead_zone, dead_zone_.size,
                                         {glm::dot(gap, across), glm::dot(gap, down)}, target.on_ground, view_height);
    focus += excess.x * across + excess.y * down;
    const float fall_speed = glm::dot(target.velocity, down);
    fallen_ = target.on_ground || fall_speed <= 0.0F ? 0.0F : fallen_ + std::max(0.0F, excess.y);
    peeked_for_ = requests.peek == 0.0F ? 0.0F : peeked_for_ + dt;

    const Vec2 pace = limited(target.velocity / settings.speed.full, 1.0F);
    Pose pose{.angle = settings.angle + requests.angle + (settings.heading.follow ? target.angle : 0.0F),
              .zoom = settings.zoom * requests.zoom * glm::mix(1.0F, settings.speed.zoom, glm::length(pace))};
    pose.position = focus + rotated(settings.offset, pose.angle) + rotated(settings.heading.offset, target.angle);
    report_ = look_ahead_.step(settings.look_ahead, pose, target, dt);

    const float peek = peeked_for_ >= settings.aim.peek_delay ? requests.peek * settings.aim.peek_distance : 0.0F;
    const Vec2 lead = report_.offset + pace * settings.speed.lead + aim_lead(settings.aim, requests, target.position) +
                      screen_down * peek + down * fall_lead(settings.dead_zone, fallen_, fall_speed, view_height);
    return {.target = target, .pose = pose, .look_ahead = lead, .dt = dt};
}

} // namespace hooke
