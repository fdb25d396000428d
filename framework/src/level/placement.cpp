#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>
#include <hooke/level/level.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace hooke {
namespace {

/// Tiled's one rule for layers and objects alike: the picture fills `box`, and grows from its bottom left if swapped.
Placement fill(const Rect& box, const Tile& tile, Cell cell, float scale) {
    Vec2 stretch = tile.keeps_size ? Vec2{scale} : box.size() / Vec2{tile.size};
    if (tile.keeps_aspect) {
        stretch = Vec2{std::min(stretch.x, stretch.y)};
    }
    const Vec2 size = stretch * Vec2{tile.size};
    Vec2 center = box.center() + stretch * tile.offset;
    Vec2 across{size.x, 0.0F};
    Vec2 down{0.0F, size.y};
    if (cell.has(Cell::swap_axes)) {
        center += (box.size().y - box.size().x) / 2.0F;
        across = {0.0F, size.x};
        down = {size.y, 0.0F};
    }
    const Vec2 mirror{cell.has(Cell::mirror_x) ? -1.0F : 1.0F, cell.has(Cell::mirror_y) ? -1.0F : 1.0F};
    return {center - mirror * (across + down) / 2.0F, mirror * across, mirror * down};
}

} // namespace

Int2 Level::cell_at(const Layer& layer, Vec2 point) {
    const Vec2 cell = glm::floor((point - layer.offset) / layer.cell_size);
    const auto bounded = [](float index) { return std::fmin(std::fmax(index, -world_limit), world_limit); };
    return {bounded(cell.x), bounded(cell.y)};
}

void Level::paint(std::size_t layer, Int2 position, Cell cell) {
    Layer& painted = layers.at(layer);
    if (cell) {
        painted.reach = painted.reach.joined(place({.cell_size = painted.cell_size}, {}, cell).bounds());
    }
    painted.cells.paint(position, cell);
}

Placement Level::place(const Layer& layer, Int2 position, Cell cell) const {
    const Tile& tile = tileset->tiles.at(cell.tile());
    const Vec2 drawn = tile.fits_grid ? layer.cell_size : scale * Vec2{tile.size};
    Placement placement = fill(Rect::at({0.0F, layer.cell_size.y - drawn.y}, drawn), tile, cell, scale);
    placement.corner += layer.offset + Vec2{position} * layer.cell_size;
    return placement;
}

Placement Level::place(const Object& object) const {
    if (!object.tile) {
        throw Error{"{}: object {} has no tile to place", object.source.text(), object.id};
    }
    const auto [corner, across, down] =
        fill(Rect::at(object.top_left, object.size), tileset->tiles.at(object.tile.tile()), object.tile, scale);
    return {object.position + rotated(corner, object.angle), rotated(across, object.angle),
            rotated(down, object.angle)};
}

void Level::tiles_in(const Layer& layer, const Rect& region, std::vector<PlacedTile>& tiles) const {
    tiles.clear();
    std::size_t row_start = 0;
    int row = 0;
    // The whole list is reversed to paint upwards, which reverses each row too.
    const auto end_row = [&] {
        if (paints_leftwards != paints_upwards) {
            std::ranges::reverse(std::span{tiles}.subspan(row_start));
        }
        row_start = tiles.size();
    };
    const Int2 from = cell_at(layer, region.min - layer.reach.max) + 1;
    layer.cells.visit(from, cell_at(layer, region.max - layer.reach.min), [&](Int2 position, Cell cell) {
        if (std::exchange(row, position.y) != position.y) {
            end_row();
        }
        tiles.push_back({cell.tile(), place(layer, position, cell)});
    });
    end_row();
    if (paints_upwards) {
        std::ranges::reverse(tiles);
    }
}

} // namespace hooke
