#pragma once

#include "render/api/level_art.hpp"
#include "scene/layer_order.hpp"

#include <map>
#include <tuple>
#include <vector>

namespace hooke {

/// Makes sprites of the tiles that sort with entities, a block at a time, for as long as they are near a view.
class SortedTiles {
public:
    /// Borrows all three.
    SortedTiles(const WorldMap& world, const LayerOrder& order, Sprites& sprites)
        : world_{&world}, order_{&order}, sprites_{&sprites} {}

    /// Whether a room's layer is drawn this way.
    bool has(std::size_t room, std::size_t layer) const;
    /// Makes those of a room that may show in `area`, in the drawing numbered `drawing`.
    void prepare(std::size_t room, const LevelArt& art, const Rect& area, std::uint64_t drawing);
    /// Takes note that a cell has changed.
    void refresh(std::size_t room, const Layer& layer, Int2 position);
    /// Removes those that were last prepared before the drawing numbered `drawing`.
    void drop_before(std::uint64_t drawing);

private:
    using Key = std::tuple<std::size_t, int, int>; // a room, and a block's row and column in the world

    // The tiles whose cells' middles lie in one square, of all layers, so that they keep their order.
    struct Block {
        std::vector<SpriteId> sprites;
        std::uint64_t drawing = 0;
    };

    void fill(Block& block, std::size_t room, const LevelArt& art, Int2 square);
    void empty(const Block& block);

    const WorldMap* world_;
    const LayerOrder* order_;
    Sprites* sprites_;
    std::map<Key, Block> blocks_;
};

} // namespace hooke
