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
    bool gather(const Culler& culler, std::size_t most, std::vector<std::uint32_t>& items);

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::uint32_t chunk_size = 7; // with the link, two cache lines

    struct Circle {
        Vec2 center{};
        float radius = 0.0F;
        std::uint32_t item = 0;
    };

    // A bucket keeps its circles side by side, in a list of chunks. Only the first may have room left.
    struct alignas(64) Chunk {
        std::uint32_t count = 0;
        std::uint32_t next = none;
        std::array<Circle, chunk_size> circles;
    };

    struct Bucket {
        std::uint32_t first = none;
        std::uint32_t search = 0; // the last that looked in it
    };

    // Where an item is filed.
    struct Place {
        std::uint32_t bucket = 0;
        std::uint32_t chunk = none;
        std::uint16_t index = 0;
        std::uint16_t tier = 0;
    };

    struct Tier {
        std::size_t count = 0;
        float radius = 0.0F; // the largest ever filed here
    };

    void grow(std::size_t items);
    std::uint32_t bucket_of(Int2 cell, std::size_t tier) const;
    std::uint32_t take_chunk(std::uint32_t next);
    template <class Visitor>
    bool visit_cells(const Culler& culler, std::size_t most, Visitor visitor) const;

    std::vector<Place> places_;   // by item
    std::vector<Bucket> buckets_; // cells are hashed onto them
    std::vector<Chunk> chunks_;
    std::uint32_t free_chunk_ = none; // the first of a list
    std::uint32_t searches_ = 0;
    std::array<Tier, 12> tiers_{};
};

} // namespace hooke
