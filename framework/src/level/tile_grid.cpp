#include <hooke/level/tile_grid.hpp>

namespace hooke {

Cell TileGrid::at(Int2 position) const {
    const auto block = blocks_.find({position.y >> shift, position.x >> shift});
    return block == blocks_.end() ? Cell{} : block->second[slot(position)];
}

void TileGrid::paint(Int2 position, Cell cell) {
    if (!cell && !at(position)) {
        return;
    }
    first_ = empty() ? position : glm::min(first_, position);
    last_ = empty() ? position : glm::max(last_, position);
    const auto [block, is_new] = blocks_.try_emplace({position.y >> shift, position.x >> shift});
    if (is_new) {
        order_.insert(block->first);
    }
    block->second[slot(position)] = cell;
}

} // namespace hooke
