#include "camera/mount/overhang.hpp"

#include "camera/mount/fence.hpp"

#include <algorithm>

namespace hooke {

float overhang_of(const View& view, Vec2 anchor, const Surroundings& nearby) {
    const Box box{view};
    float deepest = 0.0F;
    for (const NearFace& face : nearby.faces()) {
        if (face.masks) {
            deepest = std::max(deepest, depth_in(face, 0.0F, box, anchor));
        }
    }
    return deepest > 0.01F ? deepest : 0.0F;
}

void append_mask(const View& view, Vec2 anchor, const Surroundings& nearby, std::vector<Vec2>& triangles) {
    constexpr float spare = 4.0F; // px, for a view that is rounded to whole pixels afterwards
    const Rect area = view.bounds().joined({anchor, anchor}).grown(spare);
    const float reach = glm::length(area.size());
    for (const NearFace& face : nearby.faces()) {
        if (!face.masks || face.height_of(anchor) <= 0.0F ||
            !area.overlaps({glm::min(face.from, face.to), glm::max(face.from, face.to)})) {
            continue;
        }
        const Vec2 foot = face.nearest(anchor);
        const Vec2 from = approach(foot, face.from, reach);
        const Vec2 to = approach(foot, face.to, reach);
        // The shadow spans less than half a turn, so with a third point between its edges it reaches far enough.
        const Vec2 from_way = glm::normalize(from - anchor);
        const Vec2 to_way = glm::normalize(to - anchor);
        const Vec2 middle_way = glm::normalize(from_way + to_way - face.normal * 1.0e-3F);
        const Vec2 far_from = from + from_way * 2.0F * reach;
        const Vec2 far_to = to + to_way * 2.0F * reach;
        const Vec2 far_middle = (far_from + far_to) / 2.0F + middle_way * 2.0F * reach;
        triangles.insert(triangles.end(), {from, to, far_to, from, far_to, far_from, far_from, far_to, far_middle});
    }
}

} // namespace hooke
