#include "level/tiled/tile_reader.hpp"

#include "level/named_files.hpp"
#include "level/tiled/read_object.hpp"

#include <algorithm>
#include <span>

namespace hooke::tiled {
namespace {

constexpr int max_tile_id = 0x0FFFFFFF;
constexpr std::size_t cost_of_image = 4096; // bounds the number of files

Int2 image_size(const Node& image, const std::filesystem::path& file) {
    if (const std::optional<Int2> size = size_in_header(file, image.source())) {
        return *size;
    }
    return {image.whole("width", 1, max_image_side), image.whole("height", 1, max_image_side)};
}

/// What all the tiles of a tileset share.
Tile common_tile(const Node& node) {
    const std::string_view anchor = node.text("objectalignment", "unspecified");
    return {.offset = node.child("tileoffset").pair("x", "y"),
            .anchor = alignment(anchor == "unspecified" ? "bottomleft" : anchor),
            .fits_grid = node.text("tilerendersize") == "grid",
            .keeps_aspect = node.text("fillmode") == "preserve-aspect-fit"};
}

void cut_sheet(const Node& node, Tileset& tileset) {
    Tile tile = common_tile(node);
    tile.image = tileset.images.size();
    tile.size = {node.whole("tilewidth", 1, max_image_side), node.whole("tileheight", 1, max_image_side)};
    tileset.images.push_back(read_image(node.child("image")));
    const int margin = node.whole("margin", 0, max_image_side, 0);
    const int spacing = node.whole("spacing", 0, max_image_side, 0);
    const Int2 size = image_size(node.child("image"), tileset.images.back().path);
    const Int2 grid = glm::max((size - margin + spacing) / (tile.size + spacing), 0);
    node.spend(static_cast<std::size_t>(grid.x) * static_cast<std::size_t>(grid.y) * 2 * sizeof tile);
    for (; tile.id < grid.x * grid.y; ++tile.id) {
        tile.corner = margin + Int2{tile.id % grid.x, tile.id / grid.x} * (tile.size + spacing);
        tileset.tiles.push_back(tile);
    }
}

void collect_images(const Node& node, Tileset& tileset, TileRange& range) {
    std::map<std::filesystem::path, std::size_t> known;
    Tile tile = common_tile(node);
    for (const Node& entry : node.children("tile")) {
        const Node image = entry.child("image");
        if (!image) {
            continue;
        }
        entry.spend(cost_of_image);
        tile.id = entry.whole("id", 0, max_tile_id);
        try {
            ImageFile file = read_image(image);
            const Int2 size = image_size(image, file.path);
            tile.corner = {entry.whole("x", 0, size.x - 1, 0), entry.whole("y", 0, size.y - 1, 0)};
            const Int2 rest = size - tile.corner;
            tile.size = {entry.whole("width", 1, max_image_side, rest.x),
                         entry.whole("height", 1, max_image_side, rest.y)};
            tile.size = glm::min(tile.size, rest);
            tile.image = known.try_emplace(file.path, tileset.images.size()).first->second;
            if (tile.image == tileset.images.size()) {
                tileset.images.push_back(std::move(file));
            }
            tileset.tiles.push_back(tile);
        } catch (const Error& fault) { // a map need not use every tile of a collection
            range.lost.emplace(tile.id, fault.what());
        }
    }
    std::ranges::stable_sort(std::span{tileset.tiles}.subspan(range.first), {}, &Tile::id);
}

void describe_tile(const Node& entry, Tile& tile, const Tileset& tileset, const TileRange& range,
                   Templates& templates) {
    if (!entry.kind().empty()) { // old JSON describes a tile in two entries
        tile.kind = entry.kind();
    }
    if (entry.child("properties")) {
        tile.properties = entry.properties();
    }
    for (const Node& shape : entry.child("objectgroup").children("object")) {
        tile.shapes.push_back(templates.object(shape));
    }
    for (const Node& frame : entry.child("animation").children("frame")) {
        const int id = frame.whole("tileid", 0, max_tile_id);
        const std::optional<std::size_t> shown = find_tile(tileset, range, id);
        if (!shown) {
            frame.fail("this animation shows tile {}, which the tileset lacks or whose image is missing", id);
        }
        tile.frames.push_back({*shown, std::max(frame.number("duration"), 0.0F) / 1000.0F});
    }
}

} // namespace

ImageFile read_image(const Node& image) {
    if (image.text("source").empty()) {
        image.fail("this image names no file; Hooke does not read images that are embedded in a map");
    }
    image.spend(cost_of_image);
    ImageFile file{image.file("source"), image.color("trans"), image.source()};
    if (std::error_code fault; !std::filesystem::is_regular_file(file.path, fault)) {
        image.fail("the image {} is missing; put it there, or locate it again in Tiled", file.path.string());
    }
    return file;
}

TileRange read_tiles(const Node& node, Tileset& tileset, Templates& templates) {
    TileRange range{.first = tileset.tiles.size()};
    if (node.child("image")) {
        cut_sheet(node, tileset);
    } else {
        collect_images(node, tileset, range);
    }
    range.count = tileset.tiles.size() - range.first;
    for (const Node& entry : node.children("tile")) {
        if (const auto index = find_tile(tileset, range, entry.whole("id", 0, max_tile_id))) {
            describe_tile(entry, tileset.tiles[*index], tileset, range, templates);
        }
    }
    return range;
}

std::optional<std::size_t> find_tile(const Tileset& tileset, const TileRange& range, int id) {
    const std::span tiles = std::span{tileset.tiles}.subspan(range.first, range.count);
    if (const auto index = static_cast<std::size_t>(id); index < tiles.size() && tiles[index].id == id) {
        return range.first + index;
    }
    const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
    if (found == tiles.end() || found->id != id) {
        return std::nullopt;
    }
    return range.first + static_cast<std::size_t>(found - tiles.begin());
}

} // namespace hooke::tiled
