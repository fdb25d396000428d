#pragma once

#include "camera/mount/box.hpp"
#include "camera/mount/surroundings.hpp"

#include <vector>

namespace hooke {

/// How far `view` reaches past the level's walls.
float overhang_of(const View& view, Vec2 anchor, const Surroundings& nearby);

/// Appends triangles that cover all of `view` that the level's walls hide from `anchor`.
void append_mask(const View& view, Vec2 anchor, const Surroundings& nearby, std::vector<Vec2>& triangles);

} // namespace hooke
