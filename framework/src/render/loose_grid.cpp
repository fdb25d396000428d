#include "render/loose_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace hooke {
namespace {

constexpr float finest_cell = 64.0F;    // pixels; each tier's are four times as wide as the last's
constexpr float farthest_cell = 1.0e8F; // from the origin; fits the 29 bits of a key
constexpr unsigned key_bits = 29;

float cell_side(std::size_t tier) { return finest_cell * static_cast<float>(1U << (2 * tier)); }

Int2 cell_at(Vec2 point, std::size_t tier) {
    return glm::floor(glm::clamp(point / cell_side(tier), -farthest_cell, farthest_cell));
}

std::uint64_t cell_key(Int2 cell, std::size_t tier) {
    const auto bits = [](int part) { return static_cast<std::uint64_t>(part) & ((1U << key_bits) - 1); };
    return (std::uint64_t{tier} << (2 * key_bits)) | (bits(cell.y) << key_bits) | bits(cell.x);
}

} // namespace

void LooseGrid::put(std::uint32_t item, Vec2 center, float radius) {
    if (item >= nodes_.size()) {
        nodes_.resize(std::bit_ceil(std::size_t{item} + 1));
        buckets_.assign(nodes_.size(), {});
        for (std::uint32_t filed = 0; filed < item; ++filed) {
            if (nodes_[filed].cell != nowhere) {
                link(filed);
            }
        }
    }
    std::size_t tier = 0;
    while (tier + 1 < tiers_.size() && radius > cell_side(tier)) {
        ++tier;
    }
    tiers_[tier].radius = std::max(tiers_[tier].radius, radius);
    const std::uint64_t cell = cell_key(cell_at(center, tier), tier);
    if (cell != nodes_[item].cell) {
        erase(item);
        nodes_[item].cell = cell;
        link(item);
        ++tiers_[tier].count;
    }
    nodes_[item].center = center;
    nodes_[item].radius = radius;
}

void LooseGrid::erase(std::uint32_t item) {
    if (item >= nodes_.size() || nodes_[item].cell == nowhere) {
        return;
    }
    Node& node = nodes_[item];
    Bucket& bucket = buckets_[bucket_of(node.cell)];
    --bucket.count;
    (node.previous == none ? bucket.first : nodes_[node.previous].next) = node.next;
    if (node.next != none) {
        nodes_[node.next].previous = node.previous;
    }
    --tiers_[node.cell >> (2 * key_bits)].count;
    node = {};
}

// Calls `visitor(cell)` for each that may hold something in view, unless a tier has more than `most` to look at.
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
                    visitor(cell_key({x, y}, tier));
                }
            }
        }
    }
    return true;
}

bool LooseGrid::gather(const Culler& culler, std::size_t most, std::vector<std::uint32_t>& items) const {
    items.clear();
    std::size_t looked_at = 0;
    const bool covered = visit_cells(culler, 4 * most, [&](std::uint64_t cell) {
        const Bucket& bucket = buckets_[bucket_of(cell)];
        looked_at += bucket.count;
        for (std::uint32_t item = bucket.first; item != none && looked_at <= most; item = nodes_[item].next) {
            if (const Node& node = nodes_[item]; node.cell == cell && culler.sees(node.center, node.radius)) {
                items.push_back(item);
            }
        }
    });
    return covered && looked_at <= most;
}

std::size_t LooseGrid::bucket_of(std::uint64_t cell) const {
    return static_cast<std::size_t>((cell * 0x9E3779B97F4A7C15U) >> 38U) & (buckets_.size() - 1);
}

void LooseGrid::link(std::uint32_t item) {
    Node& node = nodes_[item];
    Bucket& bucket = buckets_[bucket_of(node.cell)];
    node.previous = none;
    node.next = bucket.first;
    if (bucket.first != none) {
        nodes_[bucket.first].previous = item;
    }
    bucket.first = item;
    ++bucket.count;
}

} // namespace hooke
