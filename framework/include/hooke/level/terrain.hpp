#pragma once

#include <hooke/level/level.hpp>

#include <span>
#include <string>
#include <vector>

namespace hooke {

/// What a level's bodies stand on and run into.
struct Terrain {
    /// Rims, clockwise round the ground and anticlockwise round its holes, then polylines.
    std::vector<Outline> solid;
    /// Rims and polylines that stop only what comes from above.
    std::vector<Outline> one_way;
};

/// Unites all of class `solid`, and all of class `one_way`, so that nothing snags where two tiles meet.
///
/// The layers and groups named in `solid_layers` count as of class `solid`. Naming any also says that the other
/// layers are not ground: there, only what is classed collides, and not a coin's hit box. Throws `Error` for an unknown
/// name.
Terrain terrain(const Level& level, std::span<const std::string> solid_layers = {});

} // namespace hooke
