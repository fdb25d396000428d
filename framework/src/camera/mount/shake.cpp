#include "camera/mount/shake.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace hooke {
namespace {

constexpr float kick_rate = 24.0F; // 1/s: a kick peaks after the inverse of this

// From -1 to 1, on alternate sides of zero and at least half way out, so that no jolt is too weak to see.
float shake_peak(std::uint32_t stream, std::uint32_t index) {
    std::uint32_t bits = (stream * 0x9E3779B9U) ^ (index * 0x85EBCA6BU);
    bits = (bits ^ (bits >> 16U)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15U)) * 0x846CA68BU;
    const float size = 0.5F + static_cast<float>(bits >> 8U) * 0x1p-25F;
    return index % 2 == 0 ? size : -size;
}

float shake_noise(std::uint32_t stream, double phase) {
    const auto index = static_cast<std::uint32_t>(phase);
    const float between = glm::smoothstep(0.0F, 1.0F, static_cast<float>(phase - index));
    return glm::mix(shake_peak(stream, index), shake_peak(stream, index + 1), between);
}

Motion recoiled(Motion kick, float dt) {
    const bool spent = std::abs(kick.value) + std::abs(kick.velocity) < 0.01F;
    return spent ? Motion{} : Spring{.stiffness = kick_rate * kick_rate}.step(kick, 0.0F, dt);
}

} // namespace

void Shake::add_trauma(float trauma) { trauma_ = std::clamp(trauma_ + trauma, 0.0F, 1.0F); }

void Shake::kick(Vec2 offset) {
    kick_x_.velocity += offset.x * kick_rate * std::numbers::e_v<float>;
    kick_y_.velocity += offset.y * kick_rate * std::numbers::e_v<float>;
}

void Shake::advance(const ShakeSettings& settings, float dt) {
    if (trauma_ > 0.0F) {
        phase_ = std::fmod(phase_ + double{settings.frequency} * dt, 1.0e6);
        trauma_ = std::max(0.0F, trauma_ - settings.decay * dt);
    }
    kick_x_ = recoiled(kick_x_, dt);
    kick_y_ = recoiled(kick_y_, dt);
}

Jolt Shake::jolt(const ShakeSettings& settings) const {
    const Vec2 kick = Vec2{kick_x_.value, kick_y_.value} * settings.scale;
    const float strength = trauma_ * trauma_ * settings.scale;
    const float distance = strength * settings.distance;
    const float swing = strength * settings.angle;
    // The three streams run at unlike speeds, or the view would rock along one diagonal.
    const std::uint32_t stream = 3 * static_cast<std::uint32_t>(settings.seed);
    return {kick + distance * Vec2{shake_noise(stream, phase_), shake_noise(stream + 1, phase_ * 0.79)},
            swing * shake_noise(stream + 2, phase_ * 0.61), distance + glm::length(kick), swing};
}

Pose jolted(const View& calm, const Jolt& jolt, FitRules rules, const NearbyWalls& walls) {
    const float reach = jolt.reach + glm::radians(jolt.swing) * glm::length(calm.size) / 2.0F;
    const float growth = 1.0F + 2.0F * reach / std::min(calm.size.x, calm.size.y);
    if (growth == 1.0F) {
        return calm.pose;
    }
    const Box box = Box::of(calm);
    rules.neighbours = {&box, 1};

    // Find room for a view that is larger by the whole jolt, and rattle about inside that.
    View view = calm;
    view.pose.zoom /= growth;
    const Pose cage = fit(view, rules, walls);
    const float zoom = std::clamp(cage.zoom * growth, calm.pose.zoom, std::max(calm.pose.zoom, rules.max_zoom));
    const float play = std::clamp((zoom / cage.zoom - 1.0F) / (growth - 1.0F), 0.0F, 1.0F);
    view.pose = {cage.position + box.to_world(jolt.offset) / zoom, cage.angle + jolt.angle * play,
                 zoom < calm.pose.zoom * 1.000001F ? calm.pose.zoom : zoom};
    return fit(view, rules, walls);
}

} // namespace hooke
