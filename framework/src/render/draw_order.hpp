#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace hooke {

/// What decides where an item comes in the painting, the weightiest first.
struct SortKey {
    int layer = 0;
    float order = 0.0F;
    std::uint32_t age = 0; ///< Higher is younger.
};

/// Sorts numbered items into painting order, in time that follows their count. It skips what is in order already.
class DrawOrder {
public:
    /// Makes room to sort this many without allocating.
    void reserve(std::size_t count);
    /// Sorts `items`, each of which is an index in `sort_keys`.
    void sort(std::span<std::uint32_t> items, std::span<const SortKey> sort_keys);

private:
    struct Entry {
        std::uint32_t key;
        std::uint32_t item;
    };

    template <class KeyOf>
    void sort_by(std::span<std::uint32_t> items, KeyOf key_of);

    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
};

} // namespace hooke
