#pragma once

#include "squeeze.hpp"

#include <hooke/level/terrain.hpp>

#include <span>
#include <vector>

namespace hooke {

/// Neighbouring cells in which the walls do the same to a view at rest.
struct TightPlace {
    std::vector<Rect> cells;
    Rect area;
    Vec2 worst_at{};
    Squeeze worst;
};

/// Cuts `camera`, which has the level's zones and keeps to `walls`, to every place where the view may not fit.
/// It also visits each of `rooms`, to see whether that confines the view. Returns the tight places, from left to right.
std::vector<TightPlace> survey(Camera& camera, const Walls& walls, const Terrain& terrain,
                               std::span<const Rect> rooms = {});

} // namespace hooke
