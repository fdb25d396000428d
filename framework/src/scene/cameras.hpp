#pragma once

#include "scene/room_tracker.hpp"

#include <hooke/camera/camera.hpp>
#include <hooke/config/config.hpp>

#include <deque>
#include <memory>
#include <span>
#include <vector>

namespace hooke {

/// A scene's cameras, which share its walls, its level's directions and the settings in config.ini.
class Cameras {
public:
    /// One camera. `config` and `physics` must outlive it.
    Cameras(const Config& config, const World& physics);

    /// The camera at `index`. Throws `Error` if it is not on the screen.
    Camera& at(int index);
    /// The number on the screen.
    int count() const { return count_; }
    /// What they may not see past.
    Walls& walls() const { return *walls_; }

    /// Shares the screen between this many.
    void split(int count);
    /// Gives them a world's zones, rails, attractors and rooms. The world must outlive them.
    void direct_by(const WorldMap& world, std::shared_ptr<RoomLayout> layout);
    /// Where the targets of those on the screen are. There are none before `direct_by`.
    std::span<RoomTracker> trackers() {
        return std::span{trackers_}.first(world_ ? static_cast<std::size_t>(count_) : 0);
    }
    /// Gives them a screen of this size, which `view.fit` may have made larger than `[view]`. A change is a cut.
    void fit(Vec2 screen);
    /// Takes up the settings that have changed in the config, and advances each.
    void tick(float dt, bool world_paused);
    /// The world point under a point of the screen.
    Vec2 to_world(Vec2 screen_point);

private:
    Overrides screen_size() const;
    void take_up_changes();
    void give_directions(Camera& camera);

    const Config* config_;
    const World* physics_;
    unsigned revision_;
    Overrides values_; // of the config at that revision
    Vec2 screen_;      // as it is shown
    const WorldMap* world_ = nullptr;
    std::shared_ptr<RoomLayout> layout_;
    std::vector<RoomTracker> trackers_; // by camera
    std::shared_ptr<Walls> walls_ = std::make_shared<Walls>();
    std::deque<Camera> cameras_; // those past `count_` are kept, since a game may hold references
    int count_ = 0;
};

} // namespace hooke
