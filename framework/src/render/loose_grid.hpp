#pragma once

#include "render/culler.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace hooke {

/// Finds the numbered circles that are near a view, in a world of any size.
///
/// Each is filed under the cell of its centre, in the finest of several grids whose cells are as wide as its radius.
/// Only adding a higher number allocates.
class LooseGrid {
public:
    /// Files an item, or files it anew. Numbers should be dense, from 0.
    void put(std::uint32_t item, Vec2 center, float radius);
    /// Takes an item out, if it is in.
    void erase(std::uint32_t item);
    /// Fills `items` with all that may touch the view, in no order.
    ///
    /// Gives up, and returns false, where that would mean looking at more than `most` items, or far more cells.
    bool gather(const Culler& culler, std::size_t most, std::vector<std::uint32_t>& items) const;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::uint64_t nowhere = std::numeric_limits<std::uint64_t>::max();

    struct Node {
        std::uint64_t cell = nowhere;
        std::uint32_t next = none;
        std::uint32_t previous = none;
        Vec2 center{};
        float radius = 0.0F;
    };

    struct Bucket {
        std::uint32_t first = none;
        std::uint32_t count = 0;
    };

    struct Tier {
        std::size_t count = 0;
        float radius = 0.0F; // the largest ever filed here
    };

    std::size_t bucket_of(std::uint64_t cell) const;
    void link(std::uint32_t item);
    template <class Visitor>
    bool visit_cells(const Culler& culler, std::size_t most, Visitor visitor) const;

    std::vector<Node> nodes_;     // by item
    std::vector<Bucket> buckets_; // cells are hashed onto them
    std::array<Tier, 12> tiers_{};
};

} // namespace hooke
