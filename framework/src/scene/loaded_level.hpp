#pragma once

#include "scene/ambience.hpp"
#include "scene/awake_rooms.hpp"
#include "scene/level_ground.hpp"
#include "scene/level_sensors.hpp"
#include "scene/world_art.hpp"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace hooke {

/// A world as a scene plays it. A single map is a world of one room, which is always awake.
class LoadedLevel {
public:
    using RoomHandler = std::function<void(const Room&)>;

    /// What it borrows from its scene, and what the scene had before it.
    struct Host {
        Scene& scene;
        Entities& entities;
        Lighting& lighting;
        Color background;
        std::optional<Color> ambient;
    };

    /// Loads the art, and adds the camera walls and the ground.
    LoadedLevel(WorldMap world, std::span<const std::string> solid_names, const Host& host);

    /// Wakes and puts to sleep as the cameras' targets have moved, and tells the handlers.
    void follow(std::span<RoomTracker> trackers);
    /// Calls `handler` whenever a target has entered a room.
    void on_room(RoomHandler handler) { room_handlers_.push_back(std::move(handler)); }
    /// Calls `handler` for each room that is awake, and then for each that wakes.
    void on_wake(RoomHandler handler);
    /// Changes a cell, with its picture, ground and sensors.
    void paint(std::size_t room, std::size_t layer, Int2 position, Cell cell);
    /// Adds the tiles that have changed, if any have.
    void hash_state(StateHash& state) const;

    std::shared_ptr<WorldMap> map;
    std::shared_ptr<RoomLayout> layout;
    AwakeRooms awake{*layout};
    LevelGround ground;
    WorldArt art;
    Ambience ambience;
    RoomEntities room_entities;
    LevelSensors sensors;
    std::map<int, WallId> walls; ///< By object id.

private:
    void wake_rooms(std::span<RoomTracker> trackers);
    void sleep_rooms(std::span<const RoomTracker> trackers);

    std::deque<RoomHandler> room_handlers_; // deques, since a handler may add to them
    std::deque<RoomHandler> wake_handlers_;
    std::vector<std::optional<std::size_t>> announced_; // by camera
    StateHash changes_;
};

} // namespace hooke
