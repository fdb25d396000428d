#pragma once

#include <hooke/level/terrain.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// The ground of all a world's rooms as one, whole or round a tile that has changed.
class WorldTerrain {
public:
    /// The rims and polylines that are right in and just round `area`, as `spliced` needs them.
    struct Patch {
        Rect area;
        std::vector<Outline> outlines;
    };

    /// Borrows the world, whose cells may change. Throws `Error` as `SolidNames` does.
    WorldTerrain(const WorldMap& world, std::span<const std::string> solid_names);

    /// All of it, with no joint where two rooms meet.
    Terrain whole() const;
    /// The ground of class `solid` or `one_way` round a cell that held `before`; nothing if that is as it was.
    std::optional<Patch> patch(std::string_view kind, const Level& room, const Layer& layer, Int2 position,
                               Cell before) const;

private:
    struct Obstacle {
        Rect bounds;
        const Level* room;
        const Layer* layer;
        const Object* object;
    };

    std::vector<Outline> outlines_near(std::string_view kind, const Level& changed, const Rect& area) const;
    Rect shape_reach(const Layer& layer) const;

    const WorldMap* world_;
    SolidNames solid_;
    float overshoot_ = 0.0F;          // the most that a tile's shapes leave its picture, as a share of that
    std::vector<Rect> reaches_;       // by room: holds the shapes of any cell in it
    std::vector<Obstacle> obstacles_; // the objects that collide
};

} // namespace hooke
