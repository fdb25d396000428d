#include "level/rings.hpp"

#include <clipper.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace hooke {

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
