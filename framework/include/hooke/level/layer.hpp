#pragma once

#include <hooke/core/blend.hpp>
#include <hooke/level/tile_grid.hpp>
#include <hooke/level/tileset.hpp>

#include <optional>
#include <string>
#include <vector>

namespace hooke {

/// A layer of tiles, of objects, or of one image. What its groups pass down is already folded in.
struct Layer {
    /// What a layer holds.
    enum class Content { tiles, objects, image };

    std::string name;
    std::string kind;                ///< Tiled's class, or a property named `class`, or else that of its group.
    std::vector<std::string> groups; ///< The names of the groups that it is in, from the outside in.
    Content content = Content::tiles;
    bool visible = true;  ///< A hidden layer is not drawn, but it collides and its objects count.
    bool scenery = false; ///< Whether it only shows an IntGrid of the same name, whose values are what collides.
    float opacity = 1.0F;
    Color tint;
    Blend blend = Blend::normal;
    Vec2 offset{}; ///< World pixels. Objects and placements include it; an image has its top left corner here.
    Vec2 parallax{1.0F, 1.0F};
    Vec2 parallax_origin{};      ///< From the level's.
    float parallax_scale = 1.0F; ///< With its parallax, it is drawn this many times as large about that origin.
    Properties properties;
    Source source;

    TileGrid cells;
    Vec2 cell_size{}; ///< World pixels. Cell 0,0 has its top left corner at `offset`.
    Rect reach;       ///< Holds the picture of any of its tiles, measured from the top left of that tile's cell.

    std::vector<Object> objects; ///< In painting order.

    std::optional<ImageFile> image; ///< To be drawn at `Level::scale`. An image layer may have none.
    Vec2 image_scale{1.0F, 1.0F};   ///< Stretches the image further.
    std::optional<Rect> clip;       ///< The image shows only here, in world pixels.
    bool repeat_x = false;
    bool repeat_y = false;
};

} // namespace hooke
