#pragma once

#include "level/api/world_terrain.hpp"
#include "render/api/lighting.hpp"
#include "scene/entities.hpp"

namespace hooke {

/// A world's ground as two entities, `solid` and `one_way`, and as what casts shadows.
///
/// It is there in sleeping rooms too, since fixed bodies cost nothing while no moving body is near.
class LevelGround {
public:
    /// Borrows the world, the entities and the lighting. Throws `Error` for ground that cannot be made.
    LevelGround(const WorldMap& world, std::span<const std::string> solid_names, Entities& entities, Lighting& lighting)
        : terrain_{world, solid_names}, entities_{&entities}, lighting_{&lighting}, waiting_{terrain_.whole()} {}

    /// Adds the entities and the shadows. Call it once, when nothing else about the level can fail.
    void lay();
    /// Takes note that a cell which held `before` has changed.
    void refresh(const Level& room, const Layer& layer, Int2 position, Cell before);

private:
    Entity spawn(std::string_view kind, std::vector<Outline> outlines);
    void replace(Entity& ground, std::string_view kind, WorldTerrain::Patch patch);

    WorldTerrain terrain_;
    Entities* entities_;
    Lighting* lighting_;
    Terrain waiting_; // until it is laid
    Entity solid_;
    Entity one_way_;
};

} // namespace hooke
