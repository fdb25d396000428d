#pragma once

#include "render/draw_context.hpp"
#include "render/tile_table.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace hooke {

/// Draws one tile layer in one call, from a texture of the cells round the view.
///
/// The texture wraps round, so scrolling sends the GPU only the blocks of cells that come into view.
class TileArt {
public:
    /// Borrows the level and one of its layers.
    TileArt(const Level& level, const Layer& layer) : level_{&level}, layer_{&layer} {}

    /// Draws the cells that may show in `area` of the world, with a context whose world is the layer's image pixels.
    ///
    /// False, with nothing drawn, if their tiles are on several pages or they are too many.
    bool draw(const DrawContext& context, const Rect& area, const TileTable& table, Color tint);
    /// Forgets the block that holds a cell.
    void refresh(Int2 cell);

private:
    // What one block of the texture holds.
    struct Block {
        std::optional<Int2> position; // in blocks
        const Page* page = nullptr;   // of its tiles; null if it has none
        bool mixed = false;           // whether they are not all on that page
    };

    void make_room(Int2 slots);
    Block& slot_of(Int2 block);
    const Block& fetch(Int2 block, const TileTable& table);

    const Level* level_;
    const Layer* layer_;
    std::shared_ptr<Page> cells_;
    std::vector<Block> blocks_;
    Int2 slots_{}; // of blocks each way: powers of two
};

} // namespace hooke
