#pragma once

#include <hooke/level/tileset.hpp>

#include <string_view>

namespace hooke {

/// Clears a cell, in `Scene::set_tile`.
inline constexpr Cell no_tile{};

/// What `Scene::tile_at` finds in one cell of a tile layer.
struct MapTile {
    Cell cell;                  ///< What `Scene::set_tile` takes, in any room.
    const Tile* tile = nullptr; ///< With its properties. Null if the cell is empty.
    std::string_view kind;      ///< The tile's class, or an IntGrid value's name.
    Rect area;                  ///< Of the cell, even an empty one. Outside the layer's rooms it has no size.

    /// Whether there is a tile.
    explicit operator bool() const { return tile != nullptr; }
};

} // namespace hooke
