#pragma once

#include "scene/room_entities.hpp"
#include "scene/tile_sensors.hpp"

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace hooke {

/// Makes sensors of the awake rooms' objects, tiles and collision shapes, for each kind that a touch rule names.
class LevelSensors {
public:
    /// Borrows all but `solid_names`.
    LevelSensors(const WorldMap& world, std::span<const std::string> solid_names, RoomEntities& room_entities,
                 Entities& entities)
        : world_{&world}, room_entities_{&room_entities}, entities_{&entities}, margin_{world, solid_names},
          rooms_(world.rooms.size()) {}

    /// Spawns those that are not there yet. `kinds` only ever grows.
    void spawn(std::span<const std::string> kinds, std::span<const std::size_t> awake);
    /// Reads the cells of every room for the kinds so far, so that none need be as it wakes.
    void prepare_all();
    /// Removes a room's, but for those that stand for whole objects, which `RoomEntities` removes.
    void sleep(std::size_t room);
    /// Notes that an entity stands for an object now, so that the sensors on the object's tile go with it.
    void hand_over(const Object& object, const Entity& whole);
    /// Takes note that a cell which held `before` has changed.
    void refresh(std::size_t room, std::size_t layer, Int2 position, Cell before);

private:
    /// A tile object with collision shapes of other classes than its own.
    struct Compound {
        struct Part {
            Object shape;
            Entity sensor; // none until it is spawned, and dead if the game destroyed it
        };

        /// Destroys the sensors that are left, so that they can be spawned again.
        void withdraw();

        Entity whole; // the last that was spawned from it
        std::vector<Part> parts;
    };

    struct RoomSensors {
        std::vector<TileSensors> tiles; // by kind
        std::size_t spawned_kinds = 0;
        std::map<int, Compound> compounds; // by object id
    };

    void prepare(std::size_t room);
    void spawn_kind(std::size_t room, std::size_t kind);
    void spawn_whole(std::size_t room, const Layer& layer, const Object& object);
    void warn_once(const Object& object, std::string_view cause, std::string_view mend);
    Compound* compound_of(std::size_t room, const Object& object);
    void spawn_parts(Compound& compound, const Object& object, const std::string& kind);

    const WorldMap* world_;
    RoomEntities* room_entities_;
    Entities* entities_;
    SensorMargin margin_;
    std::vector<std::string> kinds_;
    std::vector<bool> in_tileset_; // by kind
    std::vector<RoomSensors> rooms_;
    std::set<std::string> warned_; // of these kinds
};

} // namespace hooke
