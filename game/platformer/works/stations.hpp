#pragma once

#include "platformer/works/chapter.hpp"

namespace coil::works {

/// Puts out the stations, each of which mends the hero and saves the game in `slot`.
void add_stations(const Chapter& chapter, const hooke::SaveSlot& slot);

} // namespace coil::works
