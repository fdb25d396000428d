#pragma once

#include <hooke/level/terrain.hpp>

#include <vector>

namespace hooke {

/// Tells quickly whether a point is in a level's solid ground.
class SolidGround {
public:
    explicit SolidGround(const Terrain& terrain);

    bool contains(Vec2 point) const;

private:
    std::size_t band_of(float y) const;

    std::vector<float> band_ends_;            // rising; each band holds about as many corners
    std::vector<std::vector<Segment>> bands_; // the edges that reach into each
};

} // namespace hooke
