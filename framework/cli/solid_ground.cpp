#include "solid_ground.hpp"

#include <algorithm>

namespace hooke {

SolidGround::SolidGround(const Terrain& terrain) {
    constexpr std::size_t most_bands = 256;
    std::vector<Segment> edges;
    for (const Outline& rim : terrain.solid) {
        for (std::size_t index = 0; rim.closed && index < rim.segment_count(); ++index) {
            if (const Segment edge = rim.segment(index); edge.from.y != edge.to.y) {
                edges.push_back(edge);
            }
        }
    }
    std::ranges::sort(edges, {}, [](const Segment& edge) { return edge.from.y; });
    for (std::size_t index = 0; index < edges.size(); index += edges.size() / most_bands + 1) {
        band_ends_.push_back(edges[index].from.y);
    }
    bands_.resize(band_ends_.size() + 1);
    for (const Segment& edge : edges) {
        const std::size_t last = band_of(std::max(edge.from.y, edge.to.y));
        for (std::size_t band = band_of(std::min(edge.from.y, edge.to.y)); band <= last; ++band) {
            bands_[band].push_back(edge);
        }
    }
}

bool SolidGround::contains(Vec2 point) const {
    const auto is_to_the_left = [point](const Segment& edge) {
        return (edge.from.y > point.y) != (edge.to.y > point.y) &&
               (cross(edge.to - edge.from, point - edge.from) < 0.0F) == (edge.from.y < edge.to.y);
    };
    return std::ranges::count_if(bands_[band_of(point.y)], is_to_the_left) % 2 == 1;
}

std::size_t SolidGround::band_of(float y) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(band_ends_, y) - band_ends_.begin());
}

} // namespace hooke
