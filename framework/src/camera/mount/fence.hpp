#pragma once

#include "camera/mount/box.hpp"
#include "camera/mount/surroundings.hpp"

namespace hooke {

/// No fence stands nearer to the anchor than this many pixels, so that some view always fits.
inline constexpr float thinnest_fence = 0.05F;

/// A line with the anchor on one side and a wall's face on the other. A view on the anchor's side is clear of the face.
struct Fence {
    Vec2 way{};            ///< From the anchor towards the line, of length 1.
    float distance = 0.0F; ///< From the anchor to the line.

    /// The room between `box` and the line: negative if it reaches across.
    float gap(const Box& box, Vec2 anchor) const { return distance - box.reach(anchor, way); }
};

/// How far `box` must move to be `margin` clear of `face`. When it is clear, this is zero or less.
float depth_in(const NearFace& face, float margin, const Box& box, Vec2 anchor);

/// The fence before `face` that leaves `box` the most room.
Fence best_fence(const NearFace& face, const Box& box, Vec2 anchor);

} // namespace hooke
