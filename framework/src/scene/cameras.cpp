#include "scene/cameras.hpp"

#include "scene/api/level_camera.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hooke {
namespace {

constexpr int most_cameras = 4;

} // namespace

Cameras::Cameras(const Config& config, const World& physics)
    : config_{&config}, physics_{&physics}, revision_{config.revision()}, values_{config.values()},
      screen_{config.get<ViewSettings>().size()} {
    split(1);
}

Camera& Cameras::at(int index) {
    if (index < 0 || index >= count_) {
        throw Error{"there is no camera {}, as the scene has {}; call split_screen() first", index, count_};
    }
    return cameras_[static_cast<std::size_t>(index)];
}

void Cameras::split(int count) {
    if (count < 1 || count > most_cameras) {
        throw Error{"the screen cannot be split {} ways; choose 1 to 4", count};
    }
    while (std::ssize(cameras_) < count) {
        Camera& added = cameras_.emplace_back(config_->get<CameraSettings>(), walls_);
        added.change_settings(screen_size());
        if (world_) {
            give_directions(added);
        }
    }
    const int shown_before = std::exchange(count_, count);
    const Vec2 share{count > 1 ? 0.5F : 1.0F, count > 2 ? 0.5F : 1.0F};
    for (int index = 0; index < count; ++index) {
        at(index).set_viewport(Rect::at(share * Vec2{index % 2, index / 2}, share));
        if (index >= shown_before) {
            at(index).cut();
        }
    }
}

void Cameras::direct_by(const WorldMap& world, std::shared_ptr<RoomLayout> layout) {
    world_ = &world;
    layout_ = std::move(layout);
    trackers_.reserve(most_cameras); // the cameras point to them
    for (Camera& camera : cameras_) {
        give_directions(camera);
    }
}

void Cameras::give_directions(Camera& camera) {
    RoomTracker& tracker = trackers_.emplace_back(layout_, physics_);
    direct(*world_, camera);
    if (world_->rooms.size() > 1) {
        camera.confine([&tracker](const Target& leader) { return tracker.follow(leader); });
    }
}

void Cameras::fit(Vec2 screen) {
    if (std::exchange(screen_, screen) != screen) {
        for (Camera& camera : cameras_) {
            camera.change_settings(screen_size());
            camera.cut();
        }
        tick(0.0F, false);
    }
}

// Only what has changed is passed on, so that the rest of what a game gave to `set_settings` stays.
void Cameras::take_up_changes() {
    Overrides changes;
    std::ranges::set_difference(config_->values(), values_, std::inserter(changes, changes.end()));
    values_ = config_->values();
    if (changes.contains("view.width") || changes.contains("view.height")) {
        screen_ = config_->get<ViewSettings>().size();
        changes.merge(screen_size());
    }
    for (Camera& camera : cameras_) {
        camera.change_settings(changes);
    }
    if (layout_) {
        layout_->set_settings(config_->get<RoomSettings>());
    }
}

void Cameras::tick(float dt, bool world_paused) {
    if (std::exchange(revision_, config_->revision()) != config_->revision()) {
        take_up_changes();
    }
    for (int index = 0; index < count_; ++index) {
        at(index).tick(dt, world_paused);
    }
}

Vec2 Cameras::to_world(Vec2 screen_point) {
    const Vec2 screen = at(0).settings().view.size();
    int index = count_ - 1; // later cameras are drawn on top
    while (index > 0 && !at(index).viewport().contains(screen_point / screen)) {
        --index;
    }
    return at(index).view().to_world(screen_point - at(index).viewport().min * screen);
}

Overrides Cameras::screen_size() const {
    constexpr float widest_view = 16384.0F; // that a camera takes
    const Vec2 size = glm::floor(glm::min(screen_, widest_view));
    return {{"view.width", size.x}, {"view.height", size.y}};
}

} // namespace hooke
