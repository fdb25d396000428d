#include "core/api/stitcher.hpp"

#include <algorithm>
#include <tuple>

namespace hooke {
namespace {

/// Radians clockwise. Going straight back counts least.
double turn_between(Int2 before, Int2 after) {
    const double along = glm::dot(glm::dvec2{before}, glm::dvec2{after});
    return -std::atan2(static_cast<double>(-exact_cross(before, after)), along);
}

} // namespace

void Stitcher::add(Int2 from, Int2 to) {
    if (from.x != to.x && from.y != to.y) {
        edges_[from.y].push_back({from, to});
        return;
    }
    const int axis = from.y == to.y ? 0 : 1;
    std::vector<Change>& line = axis == 0 ? rows_[from.y] : columns_[from.x];
    const int by = from[axis] < to[axis] ? 1 : -1;
    const auto [start, end] = std::minmax(from[axis], to[axis]);
    for (const Change change : {Change{start, by}, Change{end, -by}}) {
        // Cells come in order, so most changes undo one of the last few, and solid ground takes no memory.
        const auto recent = line.end() - std::min<std::ptrdiff_t>(std::ssize(line), 3);
        if (const auto undone = std::find(recent, line.end(), Change{change.at, -change.by}); undone != line.end()) {
            line.erase(undone);
        } else {
            line.push_back(change);
        }
    }
}

void Stitcher::add(const Ring& ring, Int2 offset) {
    for (std::size_t index = 0; index < ring.size(); ++index) {
        add(offset + ring[index], offset + ring[(index + 1) % ring.size()]);
    }
}

/// Turns what is left along each line into edges. They end wherever another might begin.
void Stitcher::settle(Lines& lines, bool level) {
    for (auto& [line, changes] : lines) {
        std::ranges::sort(changes, {}, &Change::at);
        const auto point = [level, across = line](int at) { return level ? Int2{at, across} : Int2{across, at}; };
        int forwards = 0;
        int start = 0;
        for (auto change = changes.begin(); change != changes.end();) {
            const int at = change->at;
            const int before = forwards;
            for (; change != changes.end() && change->at == at; ++change) {
                forwards += change->by;
            }
            if (forwards != before) {
                const Edge edge = before > 0 ? Edge{point(start), point(at)} : Edge{point(at), point(start)};
                if (before != 0) {
                    std::vector<Edge>& row = edges_[edge.from.y];
                    row.insert(row.end(), static_cast<std::size_t>(std::abs(before)), edge);
                }
                start = at;
            }
        }
        changes = std::vector<Change>{};
    }
}

/// The unused edge that leaves the end of `edge` with the sharpest turn clockwise, or null.
Stitcher::Edge* Stitcher::next_edge(const Edge& edge) {
    std::vector<Edge>& row = edges_.at(edge.to.y);
    const auto turn = [&](const Edge& next) { return turn_between(edge.to - edge.from, next.to - next.from); };
    Edge* best = nullptr;
    for (auto next = std::ranges::lower_bound(row, edge.to.x, {}, [](const Edge& each) { return each.from.x; });
         next != row.end() && next->from == edge.to; ++next) {
        if (next->from != next->to && (!best || (next->to != best->to && turn(*next) > turn(*best)))) {
            best = &*next;
        }
    }
    return best;
}

std::vector<Ring> Stitcher::rings() && {
    settle(rows_, true);
    settle(columns_, false);
    std::vector<int> tops;
    for (auto& [y, row] : edges_) {
        std::ranges::sort(row, {}, [](const Edge& edge) { return std::tuple{edge.from.x, edge.to.y, edge.to.x}; });
        tops.push_back(y);
    }
    std::ranges::sort(tops);

    std::vector<Ring> rings;
    Ring ring;
    for (const int y : tops) {
        for (Edge& first : edges_.at(y)) {
            ring.clear();
            for (Edge* edge = first.from == first.to ? nullptr : &first; edge;) {
                const Edge used = *edge;
                edge->to = edge->from; // marks it as used
                ring.push_back(used.from);
                edge = used.to == ring.front() ? nullptr : next_edge(used);
            }
            if (!ring.empty()) {
                ring.push_back(ring.front()); // the top left point, so a true corner
                straighten(ring);
                ring.pop_back();
                rings.push_back(ring);
            }
        }
    }
    return rings;
}

} // namespace hooke
