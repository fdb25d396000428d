#pragma once

#include "platformer/works/chapter.hpp"

namespace coil::works {

/// Hangs the rooms' swings, lamps and drawbridges.
void add_rigging(const Chapter& chapter);

} // namespace coil::works
