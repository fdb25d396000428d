#pragma once

#include "camera/mount/nearby_walls.hpp"

#include <span>

namespace hooke {

/// What a view has to meet exactly.
struct FitRules {
    Vec2 eye{};
    std::span<const Vec2> targets{}; ///< To be on screen, the most important first.
    /// Views that were shown just before or after it. A wall that one of them crosses is not rigid.
    std::span<const Box> neighbours{};
    float tolerance = 0.0F; ///< The pixels by which they may cross it all the same.
    bool all_rigid = false; ///< Otherwise only a wall that spans the view is.
    float max_zoom = 0.0F;
};

/// The nearest pose to that of `wanted` that holds the targets and is clear of rigid walls, at the same angle.
/// A rule that cannot be met along with those before it is passed over.
Pose fit(const View& wanted, const FitRules& rules, const NearbyWalls& walls);

} // namespace hooke
