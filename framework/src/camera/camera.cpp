#include "camera/pipeline.hpp"
#include "camera/require.hpp"

#include <hooke/camera/camera.hpp>
#include <hooke/core/error.hpp>

#include <algorithm>
#include <utility>

namespace hooke {

Camera::Camera(const CameraSettings& settings, std::shared_ptr<const Walls> walls)
    : pipeline_{std::make_unique<Pipeline>()} {
    pipeline_->mount = Mount{std::move(walls)};
    pipeline_->director.set_settings(settings);
    pipeline_->place_at_start();
}

Camera::Camera(Camera&& other) noexcept = default;
Camera& Camera::operator=(Camera&& other) noexcept = default;
Camera::~Camera() = default;

void Camera::set_settings(const CameraSettings& settings) { pipeline_->director.set_settings(settings); }

void Camera::change_settings(const Overrides& changes) { pipeline_->director.change_settings(changes); }

const CameraSettings& Camera::settings() const { return pipeline_->director.settings(); }

void Camera::set_viewport(const Rect& viewport) {
    constexpr float least = 0.01F;
    require::between("a viewport's left edge", viewport.min.x, 0.0F, 1.0F - least);
    require::between("a viewport's top edge", viewport.min.y, 0.0F, 1.0F - least);
    require::between("a viewport's right edge", viewport.max.x, viewport.min.x + least, 1.0F);
    require::between("a viewport's bottom edge", viewport.max.y, viewport.min.y + least, 1.0F);
    pipeline_->viewport = viewport;
}

const Rect& Camera::viewport() const { return pipeline_->viewport; }

TargetId Camera::follow(TargetSource source) {
    pipeline_->group.clear();
    return add_target(std::move(source));
}

TargetId Camera::add_target(TargetSource source, float weight, float radius) {
    return pipeline_->group.add(std::move(source), weight, radius);
}

void Camera::remove_target(TargetId target) { pipeline_->group.remove(target); }

void Camera::set_angle(float degrees) {
    require::finite("the camera's angle", degrees);
    pipeline_->requests.angle = degrees;
}

void Camera::set_zoom(float factor) {
    require::zoom("the camera's zoom", factor);
    pipeline_->requests.zoom = factor;
}

void Camera::aim(Vec2 stick) {
    require::point("the camera's aim", stick);
    pipeline_->requests.aim_stick = stick;
    pipeline_->requests.aim_point.reset();
}

void Camera::aim_at(Vec2 point) {
    require::point("the camera's aim", point);
    pipeline_->requests.aim_point = point;
}

void Camera::peek(float amount) {
    require::finite("the camera's peek", amount);
    pipeline_->requests.peek = std::clamp(amount, -1.0F, 1.0F);
}

void Camera::free_look(const FreeLook& nudge) {
    require::point("free look's pan", nudge.pan);
    require::finite("free look's turn", nudge.turn);
    require::zoom("free look's zoom", nudge.zoom);

    const Pose shown = pipeline_->mount.steady_pose();
    Pose pose = pipeline_->free_pose.value_or(Pose{shown.position, shown.angle, pipeline_->goal.zoom});
    pose.position += rotated(nudge.pan, shown.angle) / shown.zoom;
    pose.angle = std::remainder(pose.angle + nudge.turn, 360.0F);
    // A view that began beyond the limits stays there until the player zooms it.
    pose.zoom = std::clamp(pose.zoom * nudge.zoom, std::min(pose.zoom, settings().director.min_zoom),
                           std::max(pose.zoom, settings().director.max_zoom));
    require::pose("free look", pose);
    pipeline_->free_pose = pose;
}

void Camera::end_free_look() {
    pipeline_->free_look_ended = pipeline_->free_look_ended || pipeline_->free_pose;
    pipeline_->free_pose.reset();
}

void Camera::shake(float trauma) { pipeline_->mount.add_trauma(trauma); }

void Camera::kick(Vec2 offset) { pipeline_->mount.kick(offset); }

void Camera::cut() { pipeline_->cut_due = true; }

void Camera::add_shot(Shot shot) { pipeline_->director.add(std::move(shot)); }

void Camera::set_shot_active(std::string_view id, bool active) { pipeline_->director.shots().set_active(id, active); }

void Camera::remove_shot(std::string_view id) { pipeline_->director.shots().remove(id); }

void Camera::add_zone(Zone zone) { pipeline_->director.add(std::move(zone)); }

Rail& Camera::add_rail(RailDef rail) { return pipeline_->guides.rails.emplace_back(std::move(rail)); }

Rail& Camera::rail(std::string_view name) { return pipeline_->guides.rail(name); }

void Camera::add_attractor(const Attractor& attractor) {
    require::point("an attractor's position", attractor.position);
    require::between("an attractor's radius", attractor.radius, 1.0F, world_limit);
    require::between("an attractor's strength", attractor.strength, 0.0F, 1.0F);
    pipeline_->guides.attractors.push_back(attractor);
}

void Camera::clear_stage() {
    pipeline_->director.clear_zones();
    pipeline_->guides.clear();
    pipeline_->scroll = nullptr;
}

void Camera::add_rule(FramingRule rule) {
    if (!rule) {
        throw Error{"a framing rule is empty; give a function"};
    }
    pipeline_->rules.push_back(std::move(rule));
}

void Camera::confine(ConfinementRule rule) { pipeline_->confinement_rule = std::move(rule); }

void Camera::set_time_scale(float scale) {
    require::between("the camera's time scale", scale, 0.01F, 8.0F);
    pipeline_->time_scale = scale;
}

void Camera::tick(float dt, bool world_paused) { pipeline_->tick(dt, world_paused); }

View Camera::view(float alpha) const {
    const View exact = pipeline_->mount.view(alpha);
    return settings().view.pixel_art ? pipeline_->pixel_lock.rounded(exact, alpha) : exact;
}

void Camera::mask(float alpha, std::vector<Vec2>& triangles) const { pipeline_->mount.mask(alpha, triangles); }

void Camera::soft_mask(float alpha, std::vector<MaskVertex>& triangles) const {
    pipeline_->mount.soft_mask(alpha, triangles);
}

std::vector<View> Camera::plan() const { return pipeline_->mount.plan(); }

CameraReport Camera::report() const {
    const CameraSettings& now = settings();
    const Pose shown = pipeline_->mount.steady_pose();
    const View hard_zone{shown, now.view.size() * viewport().size() * Vec2{now.hard_zone.width, now.hard_zone.height}};
    return {.target = pipeline_->group.middle(),
            .aim = pipeline_->goal,
            .look_ahead = pipeline_->follower.look_ahead(),
            .dead_zone = pipeline_->follower.dead_zone().corners(),
            .hard_zone = hard_zone.corners(),
            .mount = pipeline_->mount.report(),
            .shot = pipeline_->director.shots().live(),
            .room = pipeline_->confined_to.get(),
            .cut = pipeline_->has_cut,
            .blending = pipeline_->blend.running(),
            .free_look = pipeline_->free_pose.has_value()};
}

std::string Camera::overrider_of(std::string_view setting) const { return pipeline_->director.overrider_of(setting); }

const std::deque<Zone>& Camera::zones() const { return pipeline_->director.zones().zones(); }

std::span<const std::size_t> Camera::active_zones() const { return pipeline_->director.zones().active(); }

const std::deque<Rail>& Camera::rails() const { return pipeline_->guides.rails; }

std::span<const Attractor> Camera::attractors() const { return pipeline_->guides.attractors; }

} // namespace hooke
