#pragma once

#include "bots/level_bot.hpp"

namespace bots {

/// Takes the hero to a foothold, unhurt. Throws `hooke::Error` if it finds no way.
void travel(LevelBot& bot, const Footholds& footholds, std::size_t goal);

} // namespace bots
