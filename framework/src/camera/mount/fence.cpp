#include "camera/mount/fence.hpp"

#include <algorithm>

namespace hooke {
namespace {

// A rectangle and a segment that do not meet are parted along the segment's normal or one of the rectangle's axes.
// The way to the nearest point serves as well, and rounds the margin at a corner.
template <class Visit>
void visit_fences(const NearFace& face, float margin, const Box& box, Vec2 anchor, Visit visit) {
    const Vec2 nearest = face.nearest(anchor) - anchor;
    const float distance = glm::length(nearest);
    margin = std::min(margin, distance - 2.0F * thinnest_fence); // in a slit, showing the anchor comes first

    const auto offer = [&](Vec2 way, bool follows_wall) {
        const float to_from = glm::dot(face.from - anchor, way);
        const float to_to = glm::dot(face.to - anchor, way);
        if (const float room = std::min(to_from, to_to) - margin; room >= thinnest_fence) {
            visit(Fence{way, room}, follows_wall || (to_from < to_to ? face.from_juts : face.to_juts));
        }
    };
    offer(-face.normal, true);
    for (std::size_t side = 0; side < 4; ++side) {
        offer(box.outward(side), false);
    }
    if (distance > 0.0F) {
        offer(nearest / distance, false);
    }
}

} // namespace

float depth_in(const NearFace& face, float margin, const Box& box, Vec2 anchor) {
    if (face.height_of(anchor) < -0.01F) {
        return 0.0F; // the view holds the anchor, so it would cross some other face first
    }
    // Nearly every face is settled by its own line, or by the side of the box that it lies beyond.
    const Vec2 from = box.to_local(face.from - box.center);
    const Vec2 to = box.to_local(face.to - box.center);
    const Vec2 beyond = glm::max(glm::min(from, to), -glm::max(from, to)) - box.half;
    if (box.contains(anchor) &&
        std::max({beyond.x, beyond.y, face.height_of(box.center) - box.radius(face.normal)}) >= margin) {
        return 0.0F;
    }
    float depth = unlimited;
    visit_fences(face, margin, box, anchor,
                 [&](const Fence& fence, bool /*snug*/) { depth = std::min(depth, -fence.gap(box, anchor)); });
    return depth < unlimited ? depth : 0.0F;
}

Fence best_fence(const NearFace& face, const Box& box, Vec2 anchor) {
    Fence best{-face.normal, thinnest_fence};
    float most_growth = -unlimited;
    visit_fences(face, face.margin, box, anchor, [&](const Fence& fence, bool snug) {
        // A fence across a hollow corner would block open space, so it serves only where nothing else does.
        const float gap = fence.gap(box, anchor);
        const float growth = (snug ? gap : std::min(gap, 0.0F) - 1.0F) / box.radius(fence.way);
        if (growth > most_growth) {
            most_growth = growth;
            best = fence;
        }
    });
    return best;
}

} // namespace hooke
