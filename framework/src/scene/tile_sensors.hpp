#pragma once

#include "scene/entities.hpp"
#include "scene/sensor_margin.hpp"

#include <hooke/level/world_map.hpp>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hooke {

/// The sensors of one class that a room's tile layers give. It keeps their shapes, so that waking reads no cell.
class TileSensors {
public:
    /// Whether any of these tiles, or of their shapes, is of a class.
    static bool names(const Tileset& tileset, std::string_view kind);

    /// Finds the shapes. It borrows the room and the margin. `in_tileset` is what `names` says of the room's tileset.
    TileSensors(const Level& room, const SensorMargin& margin, std::string kind, bool in_tileset);

    /// Spawns them all.
    void wake(Entities& entities);
    /// Removes them. Those that the game has destroyed stay gone.
    void sleep();
    /// Takes note that a cell which held `before` has changed. The sensors whose shapes have not are left alone.
    void refresh(std::size_t layer, Int2 position, Cell before, Entities& entities);

private:
    struct Sensor {
        Outline outline;
        Entity entity; // empty while the room sleeps, unless it was destroyed
    };

    void spawn(Sensor& sensor, Entities& entities) const;

    const Level* room_;
    const SensorMargin* margin_;
    std::string kind_;
    std::map<std::pair<std::size_t, int>, std::vector<Sensor>> rows_; // by layer and row
    bool awake_ = false;
};

} // namespace hooke
