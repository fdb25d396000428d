#include "render/tile_table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace hooke {
namespace {

constexpr std::size_t most_tiles_a_row = 512;
constexpr int words_a_part = 4;
constexpr int words_a_tile = 3 * words_a_part;

const Page* home_of(const Atlas& atlas, std::size_t tile) {
    const auto page_of = [&](std::size_t number) {
        const Frame& frame = atlas.packed.frames[number];
        return frame.next ? nullptr : frame.page;
    };
    const Page* const home = page_of(atlas.shown(tile, 0.0));
    const auto at_home = [&](const Atlas::Step& step) { return page_of(step.frame) == home; };
    return std::ranges::all_of(atlas.animations[tile], at_home) ? home : nullptr;
}

} // namespace

TileTable::TileTable(const Level& level, Vec2 cell_size, const SpriteSheet& sheet)
    : sheet_{sheet}, per_row_{static_cast<int>(std::min(std::bit_ceil(level.tileset->tiles.size()), most_tiles_a_row))},
      page_{std::make_shared<Page>(
          Page::Kind::data, Int2{words_a_tile * per_row_, std::max(sheet.frame_count() - 1, 0) / per_row_ + 1})} {
    const Layer at_origin{.cell_size = cell_size};
    for (std::size_t tile = 0; tile < level.tileset->tiles.size(); ++tile) {
        for (const bool swapped : {false, true}) {
            const Rect box = level.place(at_origin, {}, Cell{tile, swapped ? Cell::swap_axes : 0}).bounds();
            write(tile, swapped ? 1 : 0, {to_eighths(box.min / level.scale), to_eighths(box.max / level.scale)});
        }
        const std::size_t shown = atlas().shown(tile, seconds_);
        show(tile, shown);
        homes_.push_back(home_of(atlas(), tile));
        if (atlas().animates(tile)) {
            animated_.push_back({tile, shown});
        }
    }
}

void TileTable::animate(double seconds) {
    if (std::exchange(seconds_, seconds) == seconds) {
        return;
    }
    for (auto& [tile, shown] : animated_) {
        if (const std::size_t frame = atlas().shown(tile, seconds); std::exchange(shown, frame) != frame) {
            show(tile, frame);
        }
    }
}

void TileTable::write(std::size_t tile, int part, const Rect& box) {
    const auto number = static_cast<int>(tile);
    const std::array words{box.min, box.size()};
    void* const entry = page_->edit({number % per_row_ * words_a_tile + part * words_a_part, number / per_row_});
    std::memcpy(entry, words.data(), sizeof words);
}

void TileTable::show(std::size_t tile, std::size_t frame) {
    const Piece& piece = atlas().packed.frames[frame].piece;
    write(tile, 2, Rect::at(piece.corner, piece.size));
}

} // namespace hooke
