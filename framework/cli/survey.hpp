#pragma once

#include <hooke/camera/camera.hpp>
#include <hooke/level/terrain.hpp>

#include <vector>

namespace hooke {

/// What the walls do to a view whose target stands in one cell.
struct Squeeze {
    bool reachable = false; ///< Inside the bounds, and not in solid ground.
    float pull_in = 1.0F;
    float overhang = 0.0F; ///< World pixels.

    /// Whether the view pulls in enough to notice.
    bool pulls_in() const { return pull_in >= 1.01F; }
    /// Whether some of the view is masked.
    bool overhangs() const { return overhang >= 0.5F; }
};

/// Neighbouring cells in which the view pulls in, or in which it overhangs.
struct TightPlace {
    Rect area;
    Vec2 worst_at{};
    Squeeze worst;
};

/// What the walls do to the view all over a level.
class Survey {
public:
    /// Cuts `camera`, which has the level's zones and keeps to `walls`, to each cell of a grid.
    Survey(Camera& camera, const Walls& walls, const Terrain& ground);

    /// Every cell, row by row.
    const std::vector<Squeeze>& cells() const { return cells_; }
    /// Where the cell with this index lies.
    Rect area_of(std::size_t index) const;
    /// The tight places, from left to right.
    std::vector<TightPlace> tight_places() const;

private:
    TightPlace flood(std::size_t start, std::vector<bool>& seen) const;

    Vec2 origin_{};
    float cell_size_ = 16.0F;
    std::size_t columns_ = 0;
    std::vector<Squeeze> cells_;
};

} // namespace hooke
