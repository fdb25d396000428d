#include "level/ldtk/tile_stack.hpp"

#include <algorithm>

namespace hooke::ldtk {
namespace {

constexpr std::size_t max_stack = 256;
constexpr std::size_t cost_of_covering = 32; // a cell; it bounds the time for tiles far larger than their grid

template <class Visitor>
void for_cells(Int2 from, Int2 to, Visitor visitor) {
    for (int y = from.y; y <= to.y; ++y) {
        for (int x = from.x; x <= to.x; ++x) {
            visitor(std::uint64_t{static_cast<std::uint32_t>(y)} << 32U | static_cast<std::uint32_t>(x));
        }
    }
}

} // namespace

void TileStack::add(Int2 position, Cell cell, float opacity, Int2 from, Int2 to, const Json& user) {
    for (int row = from.y; row <= to.y; ++row) {
        user.spend(static_cast<std::size_t>(to.x - from.x + 1) * cost_of_covering);
    }
    std::size_t lowest = first_;
    for_cells(from, to, [&](std::uint64_t key) {
        if (const auto found = tops_.find(key); found != tops_.end()) {
            const Top& under = found->second;
            const bool comes_first = std::pair{under.position.y, under.position.x} < std::pair{position.y, position.x};
            lowest = std::max(lowest, under.layer + (comes_first ? 0 : 1));
        }
    });
    const std::size_t layer = layer_for(position, blank_.opacity * opacity, lowest, user);
    const std::size_t paid = level_->layers[layer].cells.bytes();
    level_->paint(layer, position, cell);
    user.spend(level_->layers[layer].cells.bytes() - paid);
    for_cells(from, to, [&](std::uint64_t key) { tops_[key] = {layer, position}; });
}

std::size_t TileStack::layer_for(Int2 position, float opacity, std::size_t lowest, const Json& user) {
    std::vector<Layer>& layers = level_->layers;
    for (std::size_t index = lowest; index < layers.size(); ++index) {
        if (layers[index].opacity == opacity && !layers[index].cells.at(position)) {
            return index;
        }
    }
    if (layers.size() - first_ == max_stack) {
        user.fail(R"(the tiles of layer "{:.80}" lie more than {} deep, which is the limit)", blank_.name, max_stack);
    }
    user.spend(2 * sizeof blank_ + blank_.name.size() + weight(blank_.properties));
    layers.emplace_back(blank_).opacity = opacity;
    return layers.size() - 1;
}

} // namespace hooke::ldtk
