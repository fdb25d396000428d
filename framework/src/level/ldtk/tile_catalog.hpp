#pragma once

#include "level/ldtk/json.hpp"

#include <hooke/level/world_map.hpp>

#include <array>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace hooke::ldtk {

/// Makes the one `Tileset` of a project: its IntGrid values, and each tileset as it is first used.
class TileCatalog {
public:
    /// Warnings go into `world`, whose `file` is the project.
    TileCatalog(const Json& definitions, WorldMap& world);

    std::shared_ptr<const Tileset> tileset() const { return tileset_; }

    /// The tile that stands for a value of an IntGrid layer.
    Cell value(int layer_uid, const Json& number);
    /// The side of a tileset's tiles, in pixels.
    int side(const Json& tileset_uid) { return sheet(tileset_uid).side; }
    /// The index of the tile at `corner` of a tileset's image, when it is drawn `offset` from its usual place.
    std::size_t tile(const Json& tileset_uid, Int2 corner, Int2 offset);

    /// Whether a tileset has an image. LDtk's own icons have none that a game can use.
    bool has_image(const Json& tileset_uid) const {
        return static_cast<bool>(entry(tileset_uid).definition["relPath"]);
    }
    /// Adds a tile that shows part of a tileset's image.
    Cell picture(const Json& tileset_uid, Tile tile);

private:
    /// One of LDtk's tilesets.
    struct Sheet {
        Json definition;
        int side = 0; // zero until it is cut
        int padding = 0;
        int step = 0;
        Int2 grid{};
        std::size_t first = 0;
        Tile blank;
    };

    const Sheet& entry(const Json& uid) const;
    const Sheet& sheet(const Json& uid);
    void cut(Sheet& sheet);
    void describe(const Sheet& sheet);
    void add_values(const Json& layer);
    Cell add_value(int layer_uid, int number, const Json& color, std::span<const std::string> kinds);
    std::size_t add(const Tile& tile, const Json& user);

    WorldMap* world_;
    std::shared_ptr<Tileset> tileset_ = std::make_shared<Tileset>();
    std::map<int, Sheet> sheets_;
    std::map<std::pair<int, int>, Cell> values_;
    std::map<std::array<int, 5>, std::size_t> moved_tiles_;
};

} // namespace hooke::ldtk
