#pragma once

#include "level/tiled/templates.hpp"

#include <hooke/level/tileset.hpp>

#include <map>
#include <string>
#include <vector>

namespace hooke::tiled {

/// The stretch of `Tileset::tiles` that one Tiled tileset fills.
struct TileRange {
    std::size_t first = 0;
    std::size_t count = 0;
    std::map<int, std::string> lost; ///< By id, the fault of each tile of a collection whose image is missing.
};

/// The image that an `<image>` names. Throws `Error` if there is no such file.
ImageFile read_image(const Node& image);

/// Adds the tiles and images of a `<tileset>` to `tileset`. Collision shapes are read through `templates`.
TileRange read_tiles(const Node& node, Tileset& tileset, Templates& templates);

/// The index in `tileset` of the tile in `range` with this id.
std::optional<std::size_t> find_tile(const Tileset& tileset, const TileRange& range, int id);

} // namespace hooke::tiled
