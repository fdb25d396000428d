#include "render/draw_order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace hooke {
namespace {

constexpr int widest_digit = 11; // bits; its counts stay in the nearest cache

using Counts = std::array<std::uint32_t, 1U << widest_digit>;

} // namespace

void DrawOrder::reserve(std::size_t count) {
    entries_.resize(std::max(count, entries_.size()));
    spare_.resize(entries_.size());
}

// A radix sort, on only the bits in which the keys differ. Each pass counts the digits for the next.
void DrawOrder::sort() {
    if (size_ < 2) {
        return;
    }
    const std::uint32_t first = entries_.front().key;
    std::uint32_t differing = 0;
    for (const Entry& entry : entries()) {
        differing |= entry.key ^ first;
    }
    if (differing == 0) {
        return;
    }
    int shift = std::countr_zero(differing);
    const int bits = 32 - std::countl_zero(differing) - shift;
    const int widest = std::clamp(static_cast<int>(std::bit_width(size_)), 4, widest_digit);
    const int passes = (bits + widest - 1) / widest;
    const int width = (bits + passes - 1) / passes;
    const std::uint32_t digits = 1U << width;
    const auto digit = [mask = digits - 1](std::uint64_t key, int at) { return (key >> at) & mask; };

    Counts counts;
    Counts starts;
    std::fill_n(counts.begin(), digits, 0U);
    for (const Entry& entry : entries()) {
        ++counts[digit(entry.key, shift)];
    }
    for (int pass = 0; pass < passes; ++pass, shift += width) {
        std::exclusive_scan(counts.begin(), counts.begin() + digits, starts.begin(), 0U);
        std::fill_n(counts.begin(), digits, 0U);
        Entry* const to = spare_.data();
        const bool last = pass + 1 == passes;
        for (const Entry entry : entries()) {
            to[starts[digit(entry.key, shift)]++] = entry;
            if (!last) {
                ++counts[digit(entry.key, shift + width)];
            }
        }
        entries_.swap(spare_);
    }
}

} // namespace hooke
