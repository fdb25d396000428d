#pragma once

#include "platformer/hero/hero.hpp"

namespace coil {

/// Makes the level's springs throw the hero.
void add_springs(hooke::Scene& scene, Hero& hero);

} // namespace coil
