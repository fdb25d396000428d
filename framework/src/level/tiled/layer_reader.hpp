#pragma once

#include "level/tiled/tileset_cache.hpp"

#include <hooke/level/level.hpp>

namespace hooke::tiled {

/// Fills a level's flat list of layers from a `<map>`.
class LayerReader {
public:
    /// Reads the map's tilesets. The level must have its scale and its grid already.
    LayerReader(const Node& map, Level& level, TilesetCache& tilesets)
        : level_{&level}, tilesets_{&tilesets}, gids_{tilesets.tilesets_of(map)} {}

    /// Adds the layers in a map or a group, each with what `parent` passes down.
    void read_layers(const Node& node, const Layer& parent);

private:
    Layer nested_layer(const Node& node, const Layer& parent);
    void read_cells(const Node& node, Layer& layer);
    void read_block(const Node& data, const Node& holder, const Node& area, Layer& layer);
    void read_objects(const Node& node, Layer& layer);

    Level* level_;
    TilesetCache* tilesets_;
    GidTable gids_;
};

} // namespace hooke::tiled
