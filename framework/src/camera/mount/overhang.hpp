#pragma once

#include "camera/mount/box.hpp"
#include "camera/mount/surroundings.hpp"

#include <vector>

namespace hooke {

/// `clear`, grown back to `max_zoom` if it had to pull in further: within `limits` if it can be, else centred on them.
Pose grown_to(const View& clear, float max_zoom, Vec2 anchor, const Sides& limits);

/// How far `view` reaches past the level's walls.
float overhang_of(const View& view, Vec2 anchor, const Surroundings& nearby);

/// Appends triangles that cover all of `view` that the level's walls hide from `anchor`.
void append_mask(const View& view, Vec2 anchor, const Surroundings& nearby, std::vector<Vec2>& triangles);

} // namespace hooke
