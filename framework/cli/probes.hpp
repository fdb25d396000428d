#pragma once

#include "solid_ground.hpp"

#include <hooke/camera/walls.hpp>

#include <map>
#include <utility>

namespace hooke {

/// The places at which a view may not fit: at each corner of the walls, and wherever two walls are within its reach.
///
/// It keeps the tightest place in each cell of a sparse grid, whose cells grow so that their number stays bounded.
class Probes {
public:
    using Key = std::pair<int, int>; ///< A cell's column and row.

    struct Probe {
        Vec2 at{};
        float tightness = 0.0F; ///< The view's breadth over the gap's.
    };

    /// For a view of `view_size` world pixels. Places behind `walls` or in `ground` are left out.
    Probes(const Walls& walls, const SolidGround& ground, Vec2 view_size);

    /// Adds the corners of `outlines`, and the gaps between them that are up to `reach` pixels wide.
    void add(const Walls& outlines, float reach);

    const std::map<Key, Probe>& cells() const { return cells_; }
    /// Where a cell lies.
    Rect area_of(Key key) const { return Rect::at(Vec2{key.first, key.second} * cell_size_, Vec2{cell_size_}); }

private:
    void add_face(const Walls& outlines, const Segment& face, float reach, float stride);
    bool add_gap(const Walls& outlines, Vec2 from, Vec2 normal, float reach);
    void offer(const Probe& probe);
    Key key_of(Vec2 point) const;

    const Walls& walls_;
    const SolidGround& ground_;
    Vec2 view_size_;
    float cell_size_;
    std::map<Key, Probe> cells_;
};

} // namespace hooke
