#pragma once

#include "level/ldtk/tile_catalog.hpp"

#include <array>
#include <map>
#include <tuple>

namespace hooke::ldtk {

/// Makes a tile for each way in which an entity's picture fills a box.
class EntityPictures {
public:
    /// Warnings go into `world`.
    EntityPictures(TileCatalog& tiles, WorldMap& world) : tiles_{&tiles}, world_{&world} {}

    /// The tile of an entity whose size is `box`, if it has a picture.
    Cell of(const Json& entity, const Json& definition, Vec2 box, Vec2 pivot);

private:
    void repeat(Tile& tile, const Json& entity, const Json& definition, Vec2 box);

    TileCatalog* tiles_;
    WorldMap* world_;
    std::map<std::tuple<int, int, std::array<float, 8>>, Cell> known_; // by definition, tileset and geometry
    float repeated_pixels_ = 0.0F;
};

} // namespace hooke::ldtk
