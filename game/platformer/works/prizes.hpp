#pragma once

#include "platformer/works/chapter.hpp"

namespace coil::works {

/// Puts out each `prize` that has not been taken.
void add_prizes(const Chapter& chapter);

/// Leaves a drop of oil, which gives back a heart.
void drop_oil(const Chapter& chapter, hooke::Vec2 place);

/// Hands over a gift, with a fanfare, and has the hero hold it up.
void present(const Chapter& chapter, std::string_view gift);

} // namespace coil::works
