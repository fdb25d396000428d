#pragma once

#include "platformer/works/chapter.hpp"

namespace coil::works {

/// The old tinker's name and voice.
Speaker tock_voice();

/// Stands Tock at each `tock`. He `says` his piece as the hero first comes by, and `then` answers to Up.
void add_tock(const Chapter& chapter);

} // namespace coil::works
