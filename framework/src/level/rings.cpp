#include "level/rings.hpp"

#include <clipper.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace hooke {
namespace {

struct Side {
    Int2 from;
    Int2 to;
    Int2 min;
    Int2 max;

    /// Whether the two cross or touch, other than by one following the other.
    bool meets(const Side& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && to != other.from && from != other.to && parts(other) &&
               other.parts(*this);
    }

    bool parts(const Side& other) const {
        return static_cast<double>(exact_cross(to - from, other.from - from)) *
                   static_cast<double>(exact_cross(to - from, other.to - from)) <=
               0.0;
    }
};

} // namespace

void straighten(Ring& line) {
    const auto goes_on = [](Int2 before, Int2 after) {
        return exact_cross(before, after) == 0 && glm::dot(glm::dvec2{before}, glm::dvec2{after}) >= 0.0;
    };
    std::size_t end = 0;
    for (const Int2 point : line) {
        if (end >= 2 && goes_on(line[end - 1] - line[end - 2], point - line[end - 1])) {
            --end;
        }
        line[end++] = point;
    }
    line.resize(end);
}

std::vector<Ring> filled(const std::vector<Ring>& rings) {
    ClipperLib::Clipper clipper;
    for (const Ring& ring : rings) {
        ClipperLib::Path path;
        for (const Int2 point : ring) {
            path.emplace_back(point.x, point.y);
        }
        clipper.AddPath(path, ClipperLib::ptSubject, true);
    }
    ClipperLib::Paths paths;
    clipper.Execute(ClipperLib::ctUnion, paths, ClipperLib::pftNonZero);
    std::vector<Ring> rims;
    for (const ClipperLib::Path& path : paths) {
        Ring& rim = rims.emplace_back();
        for (const ClipperLib::IntPoint& point : path) {
            rim.emplace_back(point.X, point.Y);
        }
    }
    return rims;
}

std::size_t filling_effort(const std::vector<Ring>& rings, std::size_t limit) {
    constexpr std::size_t effort_of_meeting = 1000;
    std::vector<Side> sides;
    for (const Ring& ring : rings) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const Int2 from = ring[index];
            const Int2 to = ring[(index + 1) % ring.size()];
            sides.push_back({from, to, glm::min(from, to), glm::max(from, to)});
        }
    }
    std::ranges::sort(sides, {}, [](const Side& side) { return side.min.y; });
    std::vector<Side> level_with;
    std::size_t effort = 0;
    for (auto side = sides.begin(); side != sides.end() && effort <= limit; ++side) {
        std::erase_if(level_with, [&](const Side& other) { return other.max.y < side->min.y; });
        for (const Side& other : level_with) {
            effort += side->meets(other) ? effort_of_meeting : 1;
        }
        level_with.push_back(*side);
    }
    return effort;
}

std::vector<Ring> joined_end_to_end(std::vector<Ring> lines) {
    const auto key = [](Int2 point) { return std::pair{point.x, point.y}; };
    std::multimap<std::pair<int, int>, Ring*> ends;
    for (Ring& line : lines) {
        ends.emplace(key(line.front()), &line);
        ends.emplace(key(line.back()), &line);
    }
    const auto extend = [&](Ring& line) {
        for (auto end = ends.lower_bound(key(line.back())); end != ends.end() && end->first == key(line.back());
             end = ends.lower_bound(key(line.back()))) {
            Ring next = std::exchange(*end->second, {}); // empty if it is taken already
            ends.erase(end);
            if (!next.empty()) {
                if (next.front() != line.back()) {
                    std::ranges::reverse(next);
                }
                line.insert(line.end(), next.begin() + 1, next.end());
            }
        }
        std::ranges::reverse(line);
    };
    std::vector<Ring> joined;
    for (Ring& start : lines) {
        if (!start.empty()) {
            Ring& line = joined.emplace_back(std::exchange(start, {}));
            extend(line);
            extend(line);
            straighten(line);
        }
    }
    std::erase_if(joined, [](const Ring& line) { return line.size() == 2 && line.front() == line.back(); });
    return joined;
}

} // namespace hooke
