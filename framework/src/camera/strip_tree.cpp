#include "camera/strip_tree.hpp"

#include <algorithm>

namespace hooke {

StripTree::StripTree(const Outline& polygon) : corners_{polygon.points}, runs_(polygon.points.size()) {
    corners_.push_back(polygon.points.front());
    measure(0, corners_.size() - 1);
}

void StripTree::measure(std::size_t first, std::size_t last) {
    if (last - first == 1) {
        return;
    }
    const Segment chord{corners_[first], corners_[last]};
    const Vec2 right = perpendicular(normalized(chord.to - chord.from));
    Run whole{chord, {chord.from, chord.from}};
    for (std::size_t index = first + 1; index <= last; ++index) {
        const Vec2 corner = corners_[index];
        whole.bounds = whole.bounds.joined({corner, corner});
        whole.stray = std::max(whole.stray, glm::distance(corner, chord.nearest(corner)));
        whole.bulge = std::max(whole.bulge, glm::dot(corner - chord.from, right));
    }
    const std::size_t middle = (first + last) / 2;
    runs_[middle] = whole;
    measure(first, middle);
    measure(middle, last);
}

} // namespace hooke
