#pragma once

#include "sprite/api/sprite_file.hpp"
#include "sprite/byte_reader.hpp"
#include "sprite/layer_blend.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace hooke::aseprite {

/// What a pixel is. The value is its bytes.
enum class ColorMode : std::uint8_t { indexed = 1, grey = 2, rgba = 4 };

using Palette = std::array<Color, 256>;

/// Pixels or tile numbers, row by row, still in the file.
struct AseImage {
    Int2 size{};
    std::size_t bytes_each = 0;
    bool compressed = true;
    ByteReader data;
};

/// What the bits of a tilemap's numbers mean.
struct AseTileBits {
    std::uint32_t number = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t swap_axes = 0;
};

/// Tiles in one column.
struct AseTileset {
    Int2 tile_size{};
    std::uint32_t count = 0;
    bool first_is_empty = true;
    std::optional<AseImage> image; ///< Nothing if the tiles are in another file.
};

struct AseLayer {
    std::string name;
    std::optional<std::size_t> group; ///< The nearest group round it that is flattened apart.
    bool is_apart = false;            ///< Whether it is such a group.
    bool visible = true;              ///< With all the groups round it.
    bool in_hidden_group = false;
    bool background = false;
    LayerBlend blend = LayerBlend::normal;
    int opacity = 255;
    std::optional<std::uint32_t> tileset; ///< Of a tilemap layer.
};

/// What one layer has in one frame.
struct AseCel {
    Int2 position{};
    int opacity = 255;
    int z_index = 0; ///< How many layers later it is painted.
    AseImage image;  ///< A linked cel has that of the one that it is linked to.
    AseTileBits tile_bits;
};

struct AseFrame {
    int milliseconds = 0;
    std::size_t palette = 0;            ///< An index in `AseFile::palettes`.
    std::map<std::size_t, AseCel> cels; ///< By the index of their layer. Hidden layers have none.
};

/// An Aseprite file that has been checked, with its pixels yet to be unpacked.
struct AseFile {
    Int2 size{};
    ColorMode mode = ColorMode::rgba;
    std::uint8_t clear_index = 0;
    std::vector<AseLayer> layers; ///< From the bottom up, each group before what it holds.
    std::vector<AseFrame> frames;
    std::vector<Palette> palettes;
    std::map<std::uint32_t, AseTileset> tilesets;
    std::vector<SpriteTag> tags;
    std::vector<SpriteSlice> slices;
};

/// Reads all but the pixels, which stay in `file`'s bytes. Throws `Error` if it is damaged or past the limits.
AseFile parse_file(ByteReader file);

} // namespace hooke::aseprite
