#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace hooke {

/// An unsigned number that sorts as `number` does.
inline std::uint32_t key_for(int number) { return static_cast<std::uint32_t>(number) ^ 0x80000000U; }

/// The same for a float.
inline std::uint32_t key_for(float number) {
    const auto bits = std::bit_cast<std::int32_t>(number + 0.0F); // which is never minus zero
    return key_for(bits ^ ((bits >> 31) & 0x7FFFFFFF));
}

/// A list of numbered items that is sorted by one key after another, the weightiest last, in time that follows its
/// length.
class DrawOrder {
public:
    /// An item, and what it is sorted by next.
    struct Entry {
        std::uint32_t key;
        std::uint32_t item;
    };

    /// Makes room for this many.
    void reserve(std::size_t count);
    /// That room, to be filled from its start.
    Entry* room() { return entries_.data(); }
    /// Ends the list here.
    void end_at(const Entry* end) { size_ = static_cast<std::size_t>(end - entries_.data()); }
    /// The list.
    std::span<const Entry> entries() const { return {entries_.data(), size_}; }

    /// Gives each entry the key `key_of(item)`.
    template <class KeyOf>
    void set_keys(KeyOf key_of) {
        for (Entry& entry : std::span{entries_.data(), size_}) {
            entry.key = key_of(entry.item);
        }
    }
    /// Sorts by the keys. Entries with the same key keep their order.
    void sort();

private:
    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
    std::size_t size_ = 0;
};

} // namespace hooke
