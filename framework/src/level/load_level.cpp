#include "level/layer_reader.hpp"

#include <hooke/core/text.hpp>
#include <hooke/level/level.hpp>

#include <algorithm>

namespace hooke {
namespace {

constexpr float least_scale = 0.01F;
constexpr float most_scale = 100.0F;

/// Tiled's manual lines the layers up where the view's centre is on the parallax origin. From 1.11, the editor does so
/// where it is on minus the origin. A map is to look as it did in the editor that saved it.
float parallax_origin_sign(const tiled::Node& map) {
    const std::vector<std::string_view> version = split(map.text("tiledversion"), '.');
    const auto part = [&](std::size_t index) {
        return index < version.size() ? parse_number(version[index]).value_or(0.0) : 0.0;
    };
    return std::pair{part(0), part(1)} >= std::pair{1.0, 11.0} ? -1.0F : 1.0F;
}

void read_header(const tiled::Node& map, Level& level) {
    if (const std::string_view orientation = map.text("orientation", "orthogonal"); orientation != "orthogonal") {
        map.fail("this map is {:.40}{}, and Hooke reads only orthogonal maps", orientation,
                 orientation == "staggered" ? " isometric" : "");
    }
    level.infinite = map.flag("infinite");
    level.size = {map.whole("width", 0, tiled::max_cell), map.whole("height", 0, tiled::max_cell)};
    level.cell_size = level.scale * Vec2{map.whole("tilewidth", 1, tiled::max_image_side),
                                         map.whole("tileheight", 1, tiled::max_image_side)};
    if (!level.infinite && !Rect{}.grown(world_limit).contains(level.bounds().max)) {
        map.fail("this map reaches further than {} px from the origin, which is the limit", world_limit);
    }
    level.paints_leftwards = map.text("renderorder").starts_with("left");
    level.paints_upwards = map.text("renderorder").ends_with("up");
    level.parallax_origin = parallax_origin_sign(map) * level.scale * map.pair("parallaxoriginx", "parallaxoriginy");
    level.background = map.color("backgroundcolor");
    level.properties = map.properties();
}

void list_images(Level& level) {
    for (const ImageFile& image : level.tileset.images) {
        level.files.push_back(image.path);
    }
    for (const Layer& layer : level.layers) {
        if (layer.image) {
            level.files.push_back(layer.image->path);
        }
    }
    std::sort(level.files.begin() + 1, level.files.end());
    level.files.erase(std::ranges::unique(level.files).begin(), level.files.end());
}

} // namespace

Level load_level(const std::filesystem::path& file, const LoadOptions& options) {
    if (std::isnan(options.scale) || options.scale < least_scale || options.scale > most_scale) {
        throw Error{"{}: the scale is {}; it must be from {} to {}", file.string(), options.scale, least_scale,
                    most_scale};
    }
    tiled::Budget budget;
    const tiled::Document document{file, budget};
    const tiled::Node map = document.root("map");
    Level level{.file = file, .scale = options.scale, .files = {file}};
    read_header(map, level);
    tiled::LayerReader{map, level}.read_layers(map);
    list_images(level);
    return level;
}

} // namespace hooke
