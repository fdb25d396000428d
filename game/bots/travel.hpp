#pragma once

#include "bots/hands.hpp"

namespace bots {

/// Takes the hero to a foothold, unhurt. Throws `hooke::Error` if it finds no way.
void travel(Hands& hands, const Footholds& footholds, std::size_t goal);

} // namespace bots
