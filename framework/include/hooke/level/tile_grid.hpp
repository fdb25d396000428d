#pragma once

#include <hooke/level/cell.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <unordered_map>
#include <utility>

namespace hooke {

/// The cells of a tile layer, at any positions. It keeps only the small blocks that hold a tile.
class TileGrid {
public:
    /// The cell at a column and row, in constant time.
    Cell at(Int2 position) const;
    /// Paints a cell. An empty one clears it, which shrinks neither the grid nor its range.
    void paint(Int2 position, Cell cell);

    /// Whether nothing was ever painted.
    bool empty() const { return order_.empty(); }
    /// About how much memory it holds.
    std::size_t bytes() const { return blocks_.size() * (sizeof(Block) + 12 * sizeof(void*)); }
    /// The least painted column and row.
    Int2 first() const { return first_; }
    /// The greatest painted column and row.
    Int2 last() const { return last_; }

    /// Calls `visitor(Int2 position, Cell)` for each painted cell from `from` to `to` inclusive, row by row.
    template <class Visitor>
    void visit(Int2 from, Int2 to, Visitor visitor) const {
        for (auto band = order_.lower_bound({from.y >> shift, first_.x >> shift});
             band != order_.end() && band->first <= to.y >> shift;
             band = order_.lower_bound({band->first + 1, first_.x >> shift})) {
            const auto start = order_.lower_bound({band->first, from.x >> shift});
            const int top = band->first * side;
            for (int y = std::max(from.y, top); y <= std::min(to.y, top + side - 1); ++y) {
                for (auto key = start; key != order_.end() && *key <= Key{band->first, to.x >> shift}; ++key) {
                    const Block& block = blocks_.find(*key)->second;
                    const int left = key->second * side;
                    for (int x = std::max(from.x, left); x <= std::min(to.x, left + side - 1); ++x) {
                        if (const Cell cell = block[slot({x, y})]) {
                            visitor(Int2{x, y}, cell);
                        }
                    }
                }
            }
        }
    }

    /// Visits every painted cell, row by row.
    template <class Visitor>
    void visit(Visitor visitor) const {
        visit(first_, last_, visitor);
    }

private:
    static constexpr int shift = 4;
    static constexpr int side = 1 << shift;

    using Block = std::array<Cell, std::size_t{side} * side>;
    using Key = std::pair<int, int>; // a block's row and column

    struct KeyHash {
        std::size_t operator()(Key key) const noexcept {
            return static_cast<std::size_t>(key.first) * 2654435761U + static_cast<std::size_t>(key.second);
        }
    };

    static std::size_t slot(Int2 position) {
        return static_cast<unsigned>((position.y & (side - 1)) * side + (position.x & (side - 1)));
    }

    std::unordered_map<Key, Block, KeyHash> blocks_;
    std::set<Key> order_;
    Int2 first_{};
    Int2 last_{};
};

} // namespace hooke
