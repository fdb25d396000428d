#pragma once

#include <hooke/camera/walls.hpp>
#include <hooke/level/world_map.hpp>

#include <string>
#include <vector>

namespace hooke {

/// What loads, but cannot be what the level's author meant. Each line begins with the file and the place.
std::vector<std::string> faults_of(const WorldMap& world, const Walls& walls);

} // namespace hooke
