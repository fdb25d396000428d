#include "sprite/flattener.hpp"

#include "sprite/limits.hpp"

#include <zlib.h>

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>
#include <utility>

namespace hooke::aseprite {
namespace {

constexpr Color no_color{0, 0, 0, 0};

std::vector<std::uint8_t> unpacked(const AseImage& image) {
    const auto length = static_cast<std::size_t>(area(image.size)) * image.bytes_each;
    if (!image.compressed || length == 0) {
        const std::string_view raw = ByteReader{image.data}.take(length);
        return {raw.begin(), raw.end()};
    }
    constexpr std::size_t best_ratio = 1032; // that deflate can reach
    const std::string_view packed = image.data.rest();
    std::vector<std::uint8_t> bytes(length / best_ratio <= packed.size() ? length : 0);
    auto filled = static_cast<uLongf>(bytes.size());
    const auto* const from = reinterpret_cast<const Bytef*>(packed.data());
    if (uncompress(bytes.data(), &filled, from, static_cast<uLong>(packed.size())) != Z_OK || filled != length) {
        image.data.damaged("the pixels of a cel or a tileset are damaged");
    }
    return bytes;
}

std::size_t index_of(Int2 point, int width) {
    return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(point.x);
}

// Turns the bytes of one layer's pixels into colours.
struct PixelFormat {
    ColorMode mode;
    const Palette* palette;
    int clear_index; // -1 in a background, which has none

    Color read(std::span<const std::uint8_t> bytes, std::size_t index) const {
        const std::uint8_t* const pixel = &bytes[index * static_cast<std::size_t>(mode)];
        if (mode == ColorMode::indexed) {
            return *pixel == clear_index ? no_color : (*palette)[*pixel];
        }
        return mode == ColorMode::grey ? Color{pixel[0], pixel[0], pixel[0], pixel[1]}
                                       : Color{pixel[0], pixel[1], pixel[2], pixel[3]};
    }
};

// The index among a tileset's pixels of what a tilemap shows at `point`, if anything.
std::optional<std::size_t> tile_pixel(const AseCel& cel, std::span<const std::uint8_t> cells, const AseTileset& tileset,
                                      Int2 point) {
    const Int2 size = tileset.tile_size;
    const std::size_t width = cel.image.bytes_each;
    const std::size_t start = index_of(point / size, cel.image.size.x) * width;
    std::uint32_t cell = 0;
    for (std::size_t byte = width; byte > 0; --byte) {
        cell = cell << 8U | cells[start + byte - 1];
    }
    const AseTileBits& bits = cel.tile_bits;
    const std::uint32_t number = cell & bits.number;
    Int2 within = point % size;
    within.x = (cell & bits.flip_x) != 0 ? size.x - 1 - within.x : within.x;
    within.y = (cell & bits.flip_y) != 0 ? size.y - 1 - within.y : within.y;
    within = (cell & bits.swap_axes) != 0 ? Int2{within.y, within.x} : within;
    if (number >= tileset.count || (number == 0 && tileset.first_is_empty) || within.x >= size.x ||
        within.y >= size.y) {
        return std::nullopt;
    }
    return index_of({within.x, within.y + static_cast<int>(number) * size.y}, size.x);
}

// Blends `color_at(point)`, for each point of a box at `corner`, into what the canvas has there.
template <class ColorAt>
void lay_over(Picture& canvas, Int2 corner, Int2 size, LayerBlend mode, int opacity, ColorAt color_at) {
    const Int2 from = glm::max(corner, 0);
    const Int2 to = glm::min(corner + size, canvas.size());
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) {
            Color& pixel = canvas[{x, y}];
            pixel = blended(pixel, color_at(Int2{x, y} - corner), mode, opacity);
        }
    }
}

} // namespace

Picture Flattener::frame(std::size_t index) {
    Picture canvas{file_->size};
    paint_group(canvas, file_->frames.at(index), std::nullopt);
    return canvas;
}

// A cel's z-index moves it by so many layers, and past any that it then ties with. What a hidden group
// holds is not counted, and nothing gets under a background.
void Flattener::paint_group(Picture& canvas, const AseFrame& frame, std::optional<std::size_t> group) {
    std::vector<std::tuple<int, int, std::size_t>> order;
    int place = 0;
    for (std::size_t index = 0; index < file_->layers.size(); ++index) {
        const AseLayer& layer = file_->layers[index];
        if (layer.group != group || layer.in_hidden_group) {
            continue;
        }
        const auto cel = frame.cels.find(index);
        if (const bool has_cel = cel != frame.cels.end(); has_cel || (layer.is_apart && layer.visible)) {
            const int z_index = has_cel ? cel->second.z_index : 0;
            order.emplace_back(layer.background ? std::numeric_limits<int>::min() : place + z_index, z_index, index);
        }
        ++place;
    }
    std::ranges::sort(order);
    for (const auto& entry : order) {
        const std::size_t index = std::get<2>(entry);
        if (const AseLayer& layer = file_->layers[index]; layer.is_apart) {
            Picture apart{file_->size};
            paint_group(apart, frame, index);
            lay_over(canvas, {}, apart.size(), layer.blend, layer.opacity, [&](Int2 point) { return apart[point]; });
        } else {
            paint_cel(canvas, frame, layer, frame.cels.at(index));
        }
    }
}

void Flattener::paint_cel(Picture& canvas, const AseFrame& frame, const AseLayer& layer, const AseCel& cel) {
    const PixelFormat format{file_->mode, &file_->palettes[frame.palette], layer.background ? -1 : file_->clear_index};
    const Bytes bytes = unpacked(cel.image);
    const int opacity = scaled(cel.opacity, layer.opacity);
    if (!layer.tileset) {
        lay_over(canvas, cel.position, cel.image.size, layer.blend, opacity,
                 [&](Int2 point) { return format.read(bytes, index_of(point, cel.image.size.x)); });
        return;
    }
    const AseTileset& tileset = file_->tilesets.at(*layer.tileset);
    const Bytes& pixels = tiles(*layer.tileset);
    const Int2 cells_in_reach = glm::min(cel.image.size, (file_->size - cel.position) / tileset.tile_size + 1);
    lay_over(canvas, cel.position, cells_in_reach * tileset.tile_size, layer.blend, opacity, [&](Int2 point) {
        const std::optional<std::size_t> index = tile_pixel(cel, bytes, tileset, point);
        return index ? format.read(pixels, *index) : no_color;
    });
}

const Flattener::Bytes& Flattener::tiles(std::uint32_t tileset) {
    if (!tiles_.contains(tileset)) {
        tiles_.emplace(tileset, unpacked(*file_->tilesets.at(tileset).image));
    }
    return tiles_.at(tileset);
}

} // namespace hooke::aseprite
