#include "render/draw_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace hooke {
namespace {

constexpr int widest_digit = 11; // bits; its counts stay in the nearest cache

// Unsigned numbers that are in the same order.
std::uint32_t key_for(int number) { return static_cast<std::uint32_t>(number) ^ 0x80000000U; }

std::uint32_t key_for(float number) {
    const auto bits = std::bit_cast<std::int32_t>(number + 0.0F); // which is never minus zero
    return key_for(bits ^ ((bits >> 31) & 0x7FFFFFFF));
}

} // namespace

void DrawOrder::reserve(std::size_t count) {
    entries_.resize(std::max(count, entries_.size()));
    spare_.resize(entries_.size());
}

// A stable radix sort, on only the bits in which the keys differ.
template <class KeyOf>
void DrawOrder::sort_by(std::span<std::uint32_t> items, KeyOf key_of) {
    std::span from{entries_.data(), items.size()};
    std::span to{spare_.data(), items.size()};
    const std::uint32_t first = key_of(items.front());
    std::uint32_t differing = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        from[index] = {key_of(items[index]), items[index]};
        differing |= from[index].key ^ first;
    }
    const int lowest = std::countr_zero(differing);
    const int bits = 32 - std::countl_zero(differing) - lowest;
    const int widest = std::clamp(static_cast<int>(std::bit_width(items.size())), 4, widest_digit);
    const int passes = (bits + widest - 1) / widest;
    for (int pass = 0; pass < passes; ++pass) {
        const int width = (bits + passes - 1) / passes;
        const auto digit = [shift = lowest + pass * width, mask = (1U << width) - 1](const Entry& entry) {
            return (entry.key >> shift) & mask;
        };
        std::array<std::uint32_t, 1U << widest_digit> starts;
        const std::span used{starts.data(), std::size_t{1} << width};
        std::ranges::fill(used, 0);
        for (const Entry& entry : from) {
            ++starts[digit(entry)];
        }
        std::exclusive_scan(used.begin(), used.end(), used.begin(), 0U);
        for (const Entry entry : from) {
            to[starts[digit(entry)]++] = entry;
        }
        std::swap(from, to);
    }
    std::ranges::transform(from, items.begin(), &Entry::item);
}

void DrawOrder::sort(std::span<std::uint32_t> items, std::span<const SortKey> sort_keys) {
    if (items.size() < 2) {
        return;
    }
    reserve(items.size());
    const SortKey first = sort_keys[items.front()];
    std::uint32_t age = first.age;
    std::uint32_t ages_fall = 0;
    std::uint32_t orders_differ = 0;
    int layers_differ = 0;
    for (const std::uint32_t item : items) {
        const SortKey& sort_key = sort_keys[item];
        ages_fall |= static_cast<std::uint32_t>(sort_key.age < age);
        orders_differ |= std::bit_cast<std::uint32_t>(sort_key.order) ^ std::bit_cast<std::uint32_t>(first.order);
        layers_differ |= sort_key.layer ^ first.layer;
        age = sort_key.age;
    }
    if (ages_fall != 0) {
        sort_by(items, [sort_keys](std::uint32_t item) { return sort_keys[item].age; });
    }
    if (orders_differ != 0) {
        sort_by(items, [sort_keys](std::uint32_t item) { return key_for(sort_keys[item].order); });
    }
    if (layers_differ != 0) {
        sort_by(items, [sort_keys](std::uint32_t item) { return key_for(sort_keys[item].layer); });
    }
}

} // namespace hooke
