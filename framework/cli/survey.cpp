#include "survey.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace hooke {
namespace {

constexpr float most_cells = 100'000.0F;

// The edges of solid ground that a level line at `y` crosses.
std::vector<Segment> edges_across(const Terrain& ground, float y) {
    std::vector<Segment> edges;
    for (const Outline& rim : ground.solid) {
        for (std::size_t i = 0; rim.closed && i < rim.segment_count(); ++i) {
            if (const Segment edge = rim.segment(i); (edge.from.y > y) != (edge.to.y > y)) {
                edges.push_back(edge);
            }
        }
    }
    return edges;
}

bool is_buried(Vec2 point, const std::vector<Segment>& edges) {
    const auto is_to_the_left = [point](const Segment& edge) {
        return (cross(edge.to - edge.from, point - edge.from) < 0.0F) == (edge.from.y < edge.to.y);
    };
    return std::ranges::count_if(edges, is_to_the_left) % 2 == 1;
}

} // namespace

Survey::Survey(Camera& camera, const Walls& walls, const Terrain& ground) {
    const Rect extent = walls.extent().value_or(Rect{});
    origin_ = extent.min;
    const auto grid = [&] { return glm::ceil(extent.size() / cell_size_); };
    while (grid().x * grid().y > most_cells) {
        cell_size_ *= 2.0F;
    }
    columns_ = static_cast<std::size_t>(grid().x);
    cells_.resize(columns_ * static_cast<std::size_t>(grid().y));

    Target target;
    const TargetId followed = camera.follow([&target] { return target; });
    std::vector<Segment> row_edges;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        target.position = area_of(index).center();
        if (index % columns_ == 0) {
            row_edges = edges_across(ground, target.position.y);
        }
        if (!is_buried(target.position, row_edges) && walls.is_open(target.position)) {
            ++target.teleports;
            camera.tick(0.0F);
            cells_[index] = {true, camera.report().mount.pull_in, camera.view().overhang};
        }
    }
    camera.remove_target(followed);
}

Rect Survey::area_of(std::size_t index) const {
    return Rect::at(origin_ + Vec2{index % columns_, index / columns_} * cell_size_, Vec2{cell_size_});
}

TightPlace Survey::flood(std::size_t start, std::vector<bool>& seen) const {
    TightPlace place{area_of(start), area_of(start).center(), cells_[start]};
    std::vector<std::size_t> waiting{start};
    while (!waiting.empty()) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        const Squeeze& cell = cells_[index];
        if (seen[index] || cell.overhangs() != place.worst.overhangs() || !(cell.pulls_in() || cell.overhangs())) {
            continue;
        }
        seen[index] = true;
        place.area = place.area.joined(area_of(index));
        if (std::tie(cell.overhang, cell.pull_in) > std::tie(place.worst.overhang, place.worst.pull_in)) {
            place.worst = cell;
            place.worst_at = area_of(index).center();
        }
        // At the grid's edge, a cell stands in for its missing neighbour.
        waiting.insert(waiting.end(),
                       {index % columns_ > 0 ? index - 1 : index, index % columns_ + 1 < columns_ ? index + 1 : index,
                        index >= columns_ ? index - columns_ : index,
                        index + columns_ < cells_.size() ? index + columns_ : index});
    }
    return place;
}

std::vector<TightPlace> Survey::tight_places() const {
    std::vector<TightPlace> places;
    std::vector<bool> seen(cells_.size());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        if (!seen[index] && (cells_[index].pulls_in() || cells_[index].overhangs())) {
            places.push_back(flood(index, seen));
        }
    }
    std::ranges::stable_sort(places, {}, [](const TightPlace& place) { return place.area.min.x; });
    return places;
}

} // namespace hooke
