#include "path.hpp"

#include <algorithm>
#include <utility>

namespace hooke {

Path::Path(std::vector<PathRow> rows) : rows_{std::move(rows)} {
    teleports_.reserve(rows_.size());
    for (const PathRow& row : rows_) {
        teleports_.push_back(teleports_.empty() ? 0 : teleports_.back() + (row.teleport ? 1 : 0));
    }
}

PathMoment Path::at(double time) const {
    const auto next = std::ranges::upper_bound(rows_, time + tolerance, {}, &PathRow::time);
    const auto reached = static_cast<std::size_t>(next - rows_.begin());
    const std::size_t index = reached == 0 ? 0 : reached - 1;
    const PathRow& from = rows_[index];

    PathMoment moment{.target = {.position = from.position,
                                 .on_ground = from.on_ground.value_or(is_on_ground_after(index)),
                                 .teleports = teleports_[index]},
                      .angle = from.angle,
                      .zoom = from.zoom,
                      .rows_reached = reached};
    if (reached > 0 && next != rows_.end() && !next->teleport) {
        const double span = next->time - from.time;
        const auto share = static_cast<float>(std::max(0.0, (time - from.time) / span));
        moment.target.position += (next->position - from.position) * share;
        moment.target.velocity = (next->position - from.position) / static_cast<float>(span);
        moment.angle += shorter_arc(from.angle, next->angle) * share;
        moment.zoom += (next->zoom - from.zoom) * share;
    }
    return moment;
}

// A target that keeps its height is taken to be on the ground, but for a moment at the top of a jump.
bool Path::is_on_ground_after(std::size_t row) const {
    if (row + 1 == rows_.size() || rows_[row + 1].teleport) {
        return true;
    }
    constexpr double moment = 0.15; // seconds
    const float height = rows_[row].position.y;
    const bool at_apex = row > 0 && row + 2 < rows_.size() && rows_[row + 1].time - rows_[row].time < moment &&
                         rows_[row - 1].position.y > height && rows_[row + 2].position.y > height;
    return rows_[row + 1].position.y == height && !at_apex;
}

} // namespace hooke
