#include <hooke/camera/mount.hpp>

#include <hooke/core/error.hpp>

#include "camera/mount/state.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

void check_aim(const Aim& aim) {
    const Rect sane = Rect{}.grown(100.0F * world_limit);
    if (!sane.contains(aim.pose.position) || !sane.contains(aim.look_ahead) || !sane.contains(aim.to_middle) ||
        !sane.contains(aim.anchor.value_or(Vec2{})) || !sane.contains(aim.destination.value_or(Vec2{})) ||
        !std::ranges::all_of(aim.companions, [&sane](Vec2 point) { return sane.contains(point); }) ||
        !std::isfinite(aim.pose.angle)) {
        throw Error{"a camera cannot aim at ({}, {}), turned {} degrees; give a finite position, anchor, look-ahead "
                    "and angle",
                    aim.pose.position.x, aim.pose.position.y, aim.pose.angle};
    }
    if (!std::isnormal(aim.pose.zoom) || !is_finite(aim.screen_share) ||
        std::min({aim.pose.zoom, aim.screen_share.x, aim.screen_share.y}) <= 0.0F) {
        throw Error{"a camera cannot zoom by {} on a screen share of ({}, {}); keep them above 0", aim.pose.zoom,
                    aim.screen_share.x, aim.screen_share.y};
    }
}

} // namespace

Mount::Mount(std::shared_ptr<const Walls> walls) : state_{std::make_unique<State>(std::move(walls))} {}
Mount::Mount(Mount&& other) noexcept = default;
Mount& Mount::operator=(Mount&& other) noexcept = default;
Mount::~Mount() = default;

void Mount::tick(const Aim& aim, const MountSettings& settings, float dt) {
    check_aim(aim);
    if (!std::isfinite(dt) || dt < 0.0F) {
        throw Error{"a camera cannot step by {} s; give a time of 0 or more", dt};
    }
    state_->tick(aim, settings, dt);
}

void Mount::cut(const Aim& aim, const MountSettings& settings) {
    check_aim(aim);
    state_->cut(aim, settings);
}

void Mount::add_trauma(float trauma) {
    if (!std::isfinite(trauma)) {
        throw Error{"a camera cannot take a trauma of {}; give 0 to 1", trauma};
    }
    state_->shake().add_trauma(trauma);
}

void Mount::kick(Vec2 offset) {
    if (!is_finite(offset)) {
        throw Error{"a camera cannot be kicked by ({}, {}); give a finite offset", offset.x, offset.y};
    }
    const View& view = state_->steady_view();
    state_->shake().kick(limited(rotated(offset, -view.pose.angle) * view.pose.zoom, view.size.y));
}

Vec2 Mount::rebase() { return state_->rebase(); }

View Mount::view(float alpha) const { return state_->view(alpha); }

void Mount::mask(float alpha, std::vector<Vec2>& triangles) const {
    state_->draw_mask(alpha, false, [&triangles](const MaskVertex& corner) { triangles.push_back(corner.position); });
}

void Mount::soft_mask(float alpha, std::vector<MaskVertex>& triangles) const {
    state_->draw_mask(alpha, true, [&triangles](const MaskVertex& corner) { triangles.push_back(corner); });
}

std::vector<View> Mount::plan() const { return state_->plan(); }

Pose Mount::steady_pose() const { return state_->steady_view().pose; }
const MountReport& Mount::report() const { return state_->report(); }

} // namespace hooke
