#pragma once

#include "level/ldtk/json.hpp"

#include <hooke/level/level.hpp>

#include <cstdint>
#include <unordered_map>
#include <utility>

namespace hooke::ldtk {

/// Deals the tiles of one of LDtk's layers into as few `Layer`s as keep their order.
///
/// LDtk's tiles lie anywhere, on top of each other, each with its own opacity. A `Layer` has one tile in a cell, and
/// one opacity, and is painted row by row.
class TileStack {
public:
    /// Adds copies of `blank` to the level's layers as it needs them.
    TileStack(Level& level, Layer blank) : level_{&level}, blank_{std::move(blank)}, first_{level.layers.size()} {}

    /// Paints a tile over those before it. Its picture covers the cells from `from` to `to`.
    void add(Int2 position, Cell cell, float opacity, Int2 from, Int2 to, const Json& user);

private:
    /// The last tile that covered a cell.
    struct Top {
        std::size_t layer = 0;
        Int2 position{};
    };

    std::size_t layer_for(Int2 position, float opacity, std::size_t lowest, const Json& user);

    Level* level_;
    Layer blank_;
    std::size_t first_;
    std::unordered_map<std::uint64_t, Top> tops_;
};

} // namespace hooke::ldtk
