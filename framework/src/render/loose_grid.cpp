#include "render/loose_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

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
        ++count_;
    }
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
    --count_;
    node = {};
}

// Calls `visitor(cell)` for each that may hold something in view, unless that would be more cells than items.
template <class Visitor>
bool LooseGrid::visit_cells(const View& view, Visitor visitor) const {
    const Vec2 axis = direction(view.pose.angle);
    for (std::size_t tier = 0; tier < tiers_.size(); ++tier) {
        if (tiers_[tier].count == 0) {
            continue;
        }
        const float side = cell_side(tier);
        const float radius = tiers_[tier].radius + 1.0F; // art may be snapped into sight
        const Rect area = view.bounds().grown(radius);
        const Vec2 cells = area.size() / side + 1.0F;
        if (!is_finite(cells) || cells.x * cells.y > static_cast<float>(count_)) {
            return false;
        }
        const Vec2 reach =
            view.size / (2.0F * view.pose.zoom) + radius + side / 2.0F * (std::abs(axis.x) + std::abs(axis.y));
        const Int2 first = cell_at(area.min, tier);
        const Int2 last = cell_at(area.max, tier);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const Vec2 away = (Vec2{x, y} + 0.5F) * side - view.pose.position;
                if (std::abs(glm::dot(axis, away)) <= reach.x && std::abs(cross(axis, away)) <= reach.y) {
                    visitor(cell_key({x, y}, tier));
                }
            }
        }
    }
    return true;
}

bool LooseGrid::gather(const View& view, std::vector<std::uint32_t>& items) const {
    items.clear();
    std::size_t nearby = 0;
    if (!visit_cells(view, [&](std::uint64_t cell) { nearby += buckets_[bucket_of(cell)].count; }) ||
        nearby > count_ / 4) {
        return false;
    }
    return visit_cells(view, [&](std::uint64_t cell) {
        for (std::uint32_t item = buckets_[bucket_of(cell)].first; item != none; item = nodes_[item].next) {
            if (nodes_[item].cell == cell) {
                items.push_back(item);
            }
        }
    });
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
