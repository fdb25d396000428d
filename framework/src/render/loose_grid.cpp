#include "render/loose_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

namespace hooke {
namespace {

constexpr float finest_cell = 64.0F;    // pixels; each tier's are four times as wide as the last's
constexpr float farthest_cell = 1.0e8F; // from the origin; fits the 29 bits of a key
constexpr unsigned key_bits = 29;

float cell_side(std::size_t tier) { return finest_cell * static_cast<float>(1U << (2 * tier)); }

Int2 cell_at(Vec2 point, std::size_t tier) {
    return glm::floor(glm::clamp(point / cell_side(tier), -farthest_cell, farthest_cell));
}

} // namespace

void LooseGrid::put(std::uint32_t item, Vec2 center, float radius) {
    if (item >= places_.size()) {
        grow(std::bit_ceil(std::size_t{item} + 1));
    }
    erase(item);
    std::uint16_t tier = 0;
    while (tier + 1U < tiers_.size() && radius > cell_side(tier)) {
        ++tier;
    }
    tiers_[tier].radius = std::max(tiers_[tier].radius, radius);
    ++tiers_[tier].count;

    const std::uint32_t bucket = bucket_of(cell_at(center, tier), tier);
    std::uint32_t& first = buckets_[bucket].first;
    if (first == none || chunks_[first].count == chunk_size) {
        first = take_chunk(first);
    }
    Chunk& chunk = chunks_[first];
    places_[item] = {bucket, first, static_cast<std::uint16_t>(chunk.count), tier};
    chunk.circles[chunk.count++] = {center, radius, item};
}

// The bucket's newest circle fills the gap.
void LooseGrid::erase(std::uint32_t item) {
    if (item >= places_.size() || places_[item].chunk == none) {
        return;
    }
    const Place gap = places_[item];
    std::uint32_t& first = buckets_[gap.bucket].first;
    Chunk& chunk = chunks_[first];
    const Circle newest = chunk.circles[--chunk.count];
    chunks_[gap.chunk].circles[gap.index] = newest;
    places_[newest.item].chunk = gap.chunk;
    places_[newest.item].index = gap.index;
    places_[item] = {};
    --tiers_[gap.tier].count;
    if (chunk.count == 0) {
        free_chunk_ = std::exchange(first, std::exchange(chunk.next, free_chunk_));
    }
}

// Calls `visitor(bucket)` for each cell that may hold something in view, unless a tier has more than `most` to look at.
template <class Visitor>
bool LooseGrid::visit_cells(const Culler& culler, std::size_t most, Visitor visitor) const {
    for (std::size_t tier = 0; tier < tiers_.size(); ++tier) {
        if (tiers_[tier].count == 0) {
            continue;
        }
        const float side = cell_side(tier);
        const Rect area = culler.bounds().grown(tiers_[tier].radius);
        const Vec2 cells = area.size() / side + 1.0F;
        if (!is_finite(cells) || cells.x * cells.y > static_cast<float>(most)) {
            return false;
        }
        const float reach = tiers_[tier].radius + side / std::numbers::sqrt2_v<float>;
        const Int2 first = cell_at(area.min, tier);
        const Int2 last = cell_at(area.max, tier);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (culler.sees((Vec2{x, y} + 0.5F) * side, reach)) {
                    visitor(bucket_of({x, y}, tier));
                }
            }
        }
    }
    return true;
}

bool LooseGrid::gather(const Culler& culler, std::size_t most, std::vector<std::uint32_t>& items) {
    items.clear();
    ++searches_;
    std::size_t looked_at = 0;
    const bool covered = visit_cells(culler, 4 * most, [&](std::uint32_t number) {
        Bucket& bucket = buckets_[number];
        if (std::exchange(bucket.search, searches_) == searches_) { // two cells in view may share it
            return;
        }
        for (std::uint32_t next = bucket.first; next != none && looked_at <= most; next = chunks_[next].next) {
            const Chunk& chunk = chunks_[next];
            looked_at += chunk.count;
            for (const Circle& circle : std::span{chunk.circles}.first(chunk.count)) {
                if (culler.sees(circle.center, circle.radius)) {
                    items.push_back(circle.item);
                }
            }
        }
    });
    return covered && looked_at <= most;
}

void LooseGrid::grow(std::size_t items) {
    const LooseGrid old = std::exchange(*this, {});
    places_.resize(items);
    buckets_.resize(items);
    chunks_.reserve(items); // enough for one each; those that are never used are never touched
    for (const Chunk& chunk : old.chunks_) {
        for (const auto& [center, radius, item] : std::span{chunk.circles}.first(chunk.count)) {
            put(item, center, radius);
        }
    }
}

std::uint32_t LooseGrid::bucket_of(Int2 cell, std::size_t tier) const {
    const auto bits = [](int part) { return static_cast<std::uint64_t>(part) & ((1U << key_bits) - 1); };
    const std::uint64_t key = (std::uint64_t{tier} << (2 * key_bits)) | (bits(cell.y) << key_bits) | bits(cell.x);
    return static_cast<std::uint32_t>(((key * 0x9E3779B97F4A7C15U) >> 38U) & (buckets_.size() - 1));
}

std::uint32_t LooseGrid::take_chunk(std::uint32_t next) {
    if (free_chunk_ == none) {
        free_chunk_ = static_cast<std::uint32_t>(chunks_.size());
        chunks_.emplace_back();
    }
    return std::exchange(free_chunk_, std::exchange(chunks_[free_chunk_].next, next));
}

} // namespace hooke
