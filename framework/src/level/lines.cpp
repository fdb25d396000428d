#include "level/lines.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace hooke {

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
