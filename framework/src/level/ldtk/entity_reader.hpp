#pragma once

#include "level/ldtk/definitions.hpp"
#include "level/ldtk/entity_pictures.hpp"

namespace hooke::ldtk {

/// Makes objects of a project's entities.
class EntityReader {
public:
    /// Warnings go into `world`, whose `file` is the project.
    EntityReader(const Json& definitions, TileCatalog& tiles, WorldMap& world)
        : definitions_{definitions["entities"], "entity"}, pictures_{tiles, world}, world_{&world} {}

    /// An entity of `layer`, where it lies in the world. It has no id yet.
    Object read(const Json& entity, const Layer& layer, float scale);

private:
    Definitions definitions_;
    EntityPictures pictures_;
    WorldMap* world_;
};

} // namespace hooke::ldtk
