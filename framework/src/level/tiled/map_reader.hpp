#pragma once

#include "level/tiled/project.hpp"
#include "level/tiled/tileset_cache.hpp"

#include <hooke/level/world_map.hpp>

#include <memory>
#include <optional>

namespace hooke::tiled {

/// Reads maps into a world, with the project, the tilesets and the templates that they share.
class MapReader {
public:
    /// The world must have its `file`.
    MapReader(WorldMap& world, ReadState& state, float scale);

    /// Adds a map as a room: at `position` of a world, in pixels before scaling, or else alone.
    Room& read(const std::filesystem::path& file, std::optional<Vec2> position = {});
    /// Completes the tileset, after the last map.
    void finish() { project_.complete(*tileset_); }

private:
    WorldMap* world_;
    ReadState* state_;
    float scale_;
    Project project_;
    std::shared_ptr<Tileset> tileset_ = std::make_shared<Tileset>();
    TilesetCache tilesets_;
};

} // namespace hooke::tiled
