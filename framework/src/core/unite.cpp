#include "core/api/rings.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <algorithm>
#include <iterator>

namespace hooke {
namespace {

constexpr double steps_per_pixel = 64.0;

Ring to_ring(const Outline& outline) {
    Ring ring;
    ring.reserve(outline.points.size());
    for (const Vec2 point : outline.points) {
        if (!Rect{}.grown(world_limit).contains(point)) {
            throw Error{"the point ({}, {}) is not within {} px of the origin", point.x, point.y, world_limit};
        }
        ring.emplace_back(glm::round(glm::dvec2{point} * steps_per_pixel));
    }
    return ring;
}

Outline to_outline(const Ring& ring) {
    Outline outline;
    outline.points.reserve(ring.size());
    for (const Int2 point : ring) {
        outline.points.emplace_back(glm::dvec2{point} / steps_per_pixel);
    }
    return outline;
}

} // namespace

std::vector<Outline> unite(std::span<const Outline> shapes) {
    auto fill = [crossings_left = max_crossings](std::span<const Ring> rings) mutable {
        if (auto rims = filled(rings, crossings_left)) {
            return std::move(*rims);
        }
        throw Error{"the shapes are too tangled to unite; let their edges cross fewer than {} times", max_crossings};
    };
    // Each shape is filled alone first, or two that wind opposite ways would cancel where they overlap.
    std::vector<Ring> areas;
    for (const Outline& shape : shapes) {
        if (shape.closed) {
            std::ranges::move(fill(std::vector<Ring>{to_ring(shape)}), std::back_inserter(areas));
        }
    }
    if (shapes.size() > 1) {
        areas = fill(areas);
    }
    std::vector<Outline> rims;
    std::ranges::transform(areas, std::back_inserter(rims), to_outline);
    return rims;
}

} // namespace hooke
