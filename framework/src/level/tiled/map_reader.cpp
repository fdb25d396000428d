#include "level/tiled/map_reader.hpp"

#include "level/named_files.hpp"
#include "level/tiled/layer_reader.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <utility>

namespace hooke::tiled {
namespace {

/// Tiled's manual lines the layers up where the view's centre is on the parallax origin. From 1.11, the editor does so
/// where it is on minus the origin. A map is to look as it did in the editor that saved it.
float parallax_origin_sign(const Node& map) {
    const std::vector<std::string_view> version = split(map.text("tiledversion"), '.');
    const auto part = [&](std::size_t index) {
        return index < version.size() ? parse_number(version[index]).value_or(0.0) : 0.0;
    };
    return std::pair{part(0), part(1)} >= std::pair{1.0, 11.0} ? -1.0F : 1.0F;
}

void read_header(const Node& map, Level& level) {
    if (const std::string_view orientation = map.text("orientation", "orthogonal"); orientation != "orthogonal") {
        map.fail("this map is {:.40}{}, and Hooke reads only orthogonal maps", orientation,
                 orientation == "staggered" ? " isometric" : "");
    }
    level.infinite = map.flag("infinite");
    level.size = {map.whole("width", 0, max_cell), map.whole("height", 0, max_cell)};
    level.cell_size =
        level.scale * Vec2{map.whole("tilewidth", 1, max_image_side), map.whole("tileheight", 1, max_image_side)};
    if (!level.infinite && !Rect{}.grown(world_limit).contains(level.bounds().max)) {
        map.fail("this map reaches further than {} px from the origin, which is the limit", world_limit);
    }
    level.paints_leftwards = map.text("renderorder").starts_with("left");
    level.paints_upwards = map.text("renderorder").ends_with("up");
    level.parallax_origin = parallax_origin_sign(map) * level.scale * map.pair("parallaxoriginx", "parallaxoriginy");
    level.background = map.color("backgroundcolor");
    level.properties = map.properties();
    map.state().project->complete(level.properties, map.text("class"));
}

/// An infinite map lies where its content does, which has moved to `origin` already.
Rect area_at(Vec2 origin, const Level& level) {
    const auto has_content = [](const Layer& layer) { return !layer.cells.empty() || !layer.objects.empty(); };
    return level.infinite && std::ranges::any_of(level.layers, has_content)
               ? level.bounds()
               : Rect::at(origin, Vec2{level.size} * level.cell_size);
}

void give_names(Room& room, const std::filesystem::path& world_file) {
    const std::filesystem::path from_world = room.file.lexically_normal().lexically_proximate(resolve(world_file, "."));
    room.name = as_written(room.file.stem());
    room.uid = as_written(from_world.parent_path() / from_world.stem());
    for (Layer& layer : room.layers) {
        for (Object& object : layer.objects) {
            object.uid = fmt::format("{}:{}", room.uid, object.id);
        }
    }
}

} // namespace

MapReader::MapReader(WorldMap& world, ReadState& state, float scale)
    : world_{&world}, state_{&state}, scale_{scale}, project_{world.file, state, world.files},
      tilesets_{*tileset_, world.files} {}

Room& MapReader::read(const std::filesystem::path& file, std::optional<Vec2> position) {
    const Document document{file, *state_};
    const Node map = document.root("map");
    Room& room =
        world_->rooms.emplace_back(Room{{.file = file, .scale = scale_, .tileset = tileset_, .files = {file}}});
    read_header(map, room);
    const Vec2 origin = scale_ * position.value_or(Vec2{});
    room.parallax_origin += origin;
    LayerReader{map, room, tilesets_}.read_layers(map, {.offset = origin});
    if (position) {
        room.area = area_at(origin, room);
        require_in_world(map.source(), "map", *room.area, scale_);
    }
    give_names(room, world_->file);
    return room;
}

} // namespace hooke::tiled
