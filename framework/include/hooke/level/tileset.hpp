#pragma once

#include <hooke/level/object.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hooke {

/// An image file that tiles or an image layer show.
struct ImageFile {
    std::filesystem::path path;
    std::optional<Color> color_key; ///< Pixels of this colour are transparent.
    Source source;                  ///< What names it.
};

/// One step of a tile's animation.
struct TileFrame {
    std::size_t tile = 0; ///< An index in `Tileset::tiles`. Its picture is stretched to the animated tile's place.
    float seconds = 0.0F; ///< May be zero.
};

/// A picture that fills a tile of another size. Its borders stay at the sides, and what is between them is repeated.
struct NineSlice {
    Int2 size{};   ///< Of the picture, in the image.
    Int2 before{}; ///< The left and top borders.
    Int2 after{};  ///< The right and bottom borders.
};

/// One tile. Its lengths are pixels of its image, whatever the level's scale.
struct Tile {
    int id = 0;                    ///< As Tiled shows it, within its own tileset.
    std::size_t image = 0;         ///< An index in `Tileset::images`.
    std::optional<Color> fill;     ///< If set, it has no image but this colour, as a value of an IntGrid has.
    Int2 corner{};                 ///< Its top left in the image.
    Int2 size{};                   ///< Never zero.
    Vec2 offset{};                 ///< Added to wherever it is drawn.
    Vec2 anchor{0.0F, 1.0F};       ///< The point that a tile object hangs from, in fractions of its size.
    bool fits_grid = false;        ///< Whether a layer draws it at the size of a cell.
    bool keeps_aspect = false;     ///< Whether it keeps its proportions when stretched.
    bool keeps_size = false;       ///< Whether it is never stretched.
    std::string kind;              ///< Tiled's class. In a sprite sheet, the name of a clip.
    std::vector<TileFrame> frames; ///< Empty unless it is animated.
    std::vector<Object> shapes;    ///< From Tiled's collision editor.
    Properties properties;
    std::optional<NineSlice> nine_slice; ///< If set, the image has this at `corner`, and not all of `size`.
};

/// The tiles of one Tiled tileset in order of id, or those of all a level's tilesets, one after another.
struct Tileset {
    std::vector<ImageFile> images;
    std::vector<Tile> tiles;
};

/// Reads a tileset file, XML or JSON. Throws `Error`.
Tileset load_tileset(const std::filesystem::path& file);

} // namespace hooke
