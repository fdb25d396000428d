#pragma once

#include "platformer/works/chapter.hpp"

namespace coil::works {

/// Throws an ember from `muzzle` to where the hero is. If it is struck, it flies back and strikes `thrower`.
void lob_ember(const Chapter& chapter, const hooke::Entity& thrower, hooke::Vec2 muzzle);

} // namespace coil::works
