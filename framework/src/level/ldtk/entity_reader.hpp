#pragma once

#include "level/ldtk/definitions.hpp"
#include "level/ldtk/tile_catalog.hpp"

#include <set>

namespace hooke::ldtk {

/// Makes objects of a project's entities.
class EntityReader {
public:
    /// Warnings go into `world`, whose `file` is the project.
    EntityReader(const Json& definitions, TileCatalog& tiles, WorldMap& world)
        : definitions_{definitions["entities"], "entity"}, tiles_{&tiles}, world_{&world} {}

    /// An entity of `layer`, where it lies in the world. It has no id yet.
    Object read(const Json& entity, const Layer& layer, float scale);

private:
    Cell picture(const Json& entity, const Json& definition, Vec2 box, Vec2 pivot);

    Definitions definitions_;
    TileCatalog* tiles_;
    WorldMap* world_;
    std::set<int> warned_; // by the uid of the definition
};

} // namespace hooke::ldtk
