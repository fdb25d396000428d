#pragma once

#include "platformer/works/chapter.hpp"

#include <functional>

namespace coil::works {

/// Puts out the mainspring and its key. Three blows wind it, and `wound` is called when Tock has had his say.
void add_mainspring(const Chapter& chapter, std::function<void()> wound);

} // namespace coil::works
