#pragma once

#include "platformer/works/chapter.hpp"

namespace coil::works {

/// Fills the rooms with their wind-ups, drones and stoves.
void add_machines(const Chapter& chapter);

} // namespace coil::works
