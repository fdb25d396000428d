#pragma once

#include "render/atlas.hpp"

#include <hooke/level/level.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <memory>
#include <vector>

namespace hooke {

/// `point` rounded to an eighth of a pixel. Then the corners that tiles share are the very same numbers.
inline Vec2 to_eighths(Vec2 point) { return glm::round(point * 8.0F) / 8.0F; }

/// Where each of a level's tiles lies in its cell and on its page, for the GPU to look up.
///
/// An animated tile is one entry that changes, however many cells show it.
class TileTable {
public:
    /// The table for the level's tiles, in cells of this size, as `sheet` has them now.
    TileTable(const Level& level, Vec2 cell_size, const SpriteSheet& sheet);

    /// The frames that it was made from.
    const Atlas& atlas() const { return sheet_.atlas(); }
    /// The table, as `CellRange::tiles`.
    const Page& page() const { return *page_; }
    /// The one page that holds all of a tile and its animation; null if there is none.
    const Page* page_of(std::size_t tile) const { return homes_[tile]; }
    /// Shows the animations as they are after `seconds`.
    void animate(double seconds);

private:
    struct Animated {
        std::size_t tile = 0;
        std::size_t shown = 0;
    };

    void write(std::size_t tile, int part, const Rect& box);
    void show(std::size_t tile, std::size_t frame);

    SpriteSheet sheet_;
    int per_row_;
    std::shared_ptr<Page> page_;
    std::vector<const Page*> homes_;
    std::vector<Animated> animated_;
    double seconds_ = 0.0;
};

} // namespace hooke
