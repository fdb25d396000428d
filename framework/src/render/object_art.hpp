#pragma once

#include "render/atlas.hpp"
#include "render/loose_grid.hpp"

#include <hooke/level/level.hpp>
#include <hooke/render/canvas.hpp>

#include <cstdint>
#include <vector>

namespace hooke {

/// Draws the tile and text objects of one layer, looking only at those near the view.
class ObjectArt {
public:
    /// Borrows the layer's objects.
    ObjectArt(const Level& level, const Layer& layer);

    /// Draws in the layer's order. `tiles` is the atlas of the level's tileset.
    void draw(Canvas& canvas, const Atlas& tiles, Color tint, Blend blend, double seconds);
    /// Stops drawing `layer.objects[index]`.
    void hide(std::size_t index);

private:
    struct Item {
        const Object* object = nullptr; // null when it is not drawn
        Placement place;
    };

    std::vector<Item> items_; // one for each object
    LooseGrid grid_;
    std::vector<std::uint32_t> near_;
};

} // namespace hooke
