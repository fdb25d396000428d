#pragma once

#include "scene/room_index.hpp"
#include "scene/sorted_tiles.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <vector>

namespace hooke {

/// Draws the layers of the rooms that are in view, awake or not, with the scene's sprites between them.
class WorldArt {
public:
    /// Loads the art of every room. It borrows `index` and `sprites`.
    WorldArt(const std::shared_ptr<const WorldMap>& world, const RoomIndex& index, GraphicsCache& graphics,
             Sprites& sprites);

    /// The sprite layer just over the layer of this name.
    int sprite_layer(std::string_view name) const;
    /// Stops drawing an object, and returns the sprite that takes its place.
    SpriteDef hand_over(const Object& object);
    /// Sorts a layer's tiles, tile objects and sprites by foot. With no name, it is sprite layer 0, without tiles.
    void sort_by_foot(std::string_view name);
    /// Draws a layer through a shader.
    void set_effect(std::string_view name, const Shader& shader);
    /// Takes note that a cell has changed.
    void refresh(std::size_t room, std::size_t layer, Int2 position);

    /// Finds what a view shows. Call it before `Sprites::begin_draw`.
    void begin_draw(const View& view);
    /// Draws the layers and sprites that are not yet drawn, up to and including a sprite layer.
    void draw_through(Canvas& canvas, double seconds, int last);

private:
    // One room's layer.
    struct Piece {
        int place;
        std::size_t room;
        std::size_t layer;

        auto operator<=>(const Piece&) const = default;
    };

    void extend_overhang(std::size_t room, const Layer& layer);
    void sort_places(const std::vector<int>& places);
    void make_props();

    const WorldMap* world_;
    const RoomIndex* index_;
    Sprites* sprites_;
    LayerOrder order_;
    SortedTiles sorted_tiles_;
    std::vector<LevelArt> art_; // by room
    float overhang_ = 0.0F;     // the furthest that any room's art leaves it, in px
    std::set<const Object*> handed_over_;
    std::set<int> sorted_;                    // sprite layers
    std::map<const Object*, SpriteId> props_; // the tile objects that are sorted among the entities
    std::map<int, Shader> effects_;           // by place

    std::uint64_t drawings_ = 0;
    std::map<std::size_t, std::uint64_t> last_drawings_; // of the rooms that hold textures
    std::vector<std::size_t> in_view_;
    std::vector<Piece> pieces_;
    std::size_t drawn_ = 0; // of `pieces_`
};

} // namespace hooke
