#pragma once

#include <hooke/render/sprites.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace hooke {

/// Keeps numbered items in painting order, so that a frame sorts only those whose depth has lately changed.
///
/// Only adding a higher number allocates.
class DrawOrder {
public:
    /// Adds an item on top of all others of its depth. Numbers should be dense, from 0.
    void add(std::uint32_t item, Depth depth);
    /// Gives an item another depth. Among its equals it keeps its place by age.
    void change(std::uint32_t item, Depth depth);
    /// Takes an item out.
    void erase(std::uint32_t item);
    /// An item's depth.
    Depth depth(std::uint32_t item) const { return entries_[places_[item]].depth; }

    /// Fills `items` with every item, in order.
    void list(std::vector<std::uint32_t>& items);
    /// Puts some of the items in order.
    void sort(std::vector<std::uint32_t>& items);

private:
    static constexpr std::uint32_t erased = std::numeric_limits<std::uint32_t>::max();

    struct Entry {
        Depth depth;
        std::uint32_t age = 0;
        std::uint32_t item = erased;

        bool operator<(const Entry& other) const;
    };

    void append(const Entry& entry);
    void settle();

    std::vector<Entry> entries_; // in order up to `settled_`; the rest came later
    std::size_t settled_ = 0;
    std::size_t erased_count_ = 0;
    std::uint32_t added_ = 0;
    std::vector<std::uint32_t> places_; // each item's index in `entries_`
    std::vector<std::uint64_t> marks_;  // a bit for each entry; all clear between calls
    std::vector<Entry> latecomers_;
};

} // namespace hooke
