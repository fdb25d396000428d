#include "level/ldtk/room_reader.hpp"

#include "level/api/classes.hpp"
#include "level/ldtk/class_names.hpp"
#include "level/ldtk/field_reader.hpp"
#include "level/ldtk/tile_stack.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace hooke::ldtk {
namespace {

constexpr float least_parallax_scale = 0.01F;

Layer backdrop(const Json& level, const Room& room, const std::filesystem::path& project) {
    const Json path = level["bgRelPath"];
    Layer layer{.name = "Backdrop",
                .content = Layer::Content::image,
                .offset = room.area->min,
                .source = path.source(),
                .cell_size = room.cell_size,
                .image = ImageFile{.path = path.file(project, "image"), .source = path.source()},
                .clip = room.area};
    if (const Json place = level["__bgPos"]) {
        layer.image_scale = glm::max(place["scale"].pair(), 1.0F / max_image_side);
        layer.offset += room.scale * (place["topLeftPx"].pair() - layer.image_scale * place["cropRect"].pair());
        require_in_world(place.source(), "backdrop", {layer.offset, layer.offset}, room.scale);
    }
    layer.repeat_x = layer.repeat_y = level["bgPos"].text("") == "Repeat";
    return layer;
}

bool has_tiles(const Json& instance) {
    return !instance["autoLayerTiles"].items().empty() || !instance["gridTiles"].items().empty();
}

/// What the editor shows over all entities is drawn over a game's entities too.
void mark_foreground(Room& room) {
    const auto top =
        std::ranges::find(room.layers.rbegin(), room.layers.rend(), Layer::Content::objects, &Layer::content);
    for (auto layer = room.layers.rbegin(); top != room.layers.rend() && layer != top; ++layer) {
        layer->kind = layer->kind.empty() ? "foreground" : layer->kind;
    }
}

/// Those that a replay's hash leaves out come last, so that adding one changes no other's id.
void number_objects(Room& room) {
    int id = 0;
    for (const bool for_looks : {false, true}) {
        for (Layer& layer : room.layers) {
            for (Object& object : layer.objects) {
                if ((is_for_camera(object) || object.kind == "light") == for_looks) {
                    object.id = ++id;
                }
            }
        }
    }
}

} // namespace

RoomReader::RoomReader(const Json& project, WorldMap& world)
    : project_file_{world.file}, usual_grid_{project["defaultGridSize"].whole(1, max_image_side, 16)},
      layers_{project["defs"]["layers"], "layer"}, tiles_{project["defs"], world},
      entities_{project["defs"], tiles_, world} {}

void RoomReader::read(const Json& level, Room& room) {
    room.ignores_case = true;
    room.tileset = tiles_.tileset();
    room.cell_size = Vec2{room.scale * static_cast<float>(usual_grid_)};
    room.size = (Int2{glm::round(room.area->size() / room.scale)} + usual_grid_ - 1) / usual_grid_;
    room.parallax_origin = room.area->center();
    room.background = level["__bgColor"].color();
    room.properties =
        Properties{read_fields(level, {.offset = room.area->min, .cell_size = room.cell_size}, project_file_)};
    if (level["bgRelPath"]) {
        room.layers.push_back(backdrop(level, room, project_file_));
    }
    if (!level["layerInstances"]) {
        level.fail(R"(this level has no "layerInstances"; save the project again from LDtk)");
    }
    std::vector<Json> instances;
    for (const Json instance : level["layerInstances"].items()) {
        if (instances.emplace_back(instance); instances.size() > max_layers) {
            instance.fail("the level has more than {} layers, which is the limit", max_layers);
        }
    }
    const bool is_sketch = std::ranges::none_of(instances, has_tiles);
    std::for_each(instances.rbegin(), instances.rend(),
                  [&](const Json& instance) { read_layer(instance, is_sketch, room); });
    mark_foreground(room);
    number_objects(room);
}

void RoomReader::read_layer(const Json& instance, bool shows_values, Room& room) {
    const std::size_t first = room.layers.size();
    Layer layer = blank_layer(instance, room);
    const std::string_view type = instance["__type"].text();
    if (type == "Entities") {
        layer.content = Layer::Content::objects;
        for (const Json entity : instance["entityInstances"].items()) {
            layer.objects.push_back(entities_.read(entity, layer, room.scale));
        }
    } else {
        if (type == "IntGrid") {
            room.layers.emplace_back(layer).visible = layer.visible && shows_values;
            read_values(instance, room);
            layer.scenery = true;
            layer.kind = layer.kind == "foreground" ? layer.kind : "";
        }
        read_tiles(instance, layer, room);
    }
    if (room.layers.size() == first) {
        room.layers.push_back(std::move(layer));
    }
    for (const Layer& added : std::span{room.layers}.subspan(first)) {
        const Rect cells{Vec2{added.cells.first()} * added.cell_size, Vec2{added.cells.last()} * added.cell_size};
        require_in_world(added.source, "layer",
                         {added.offset + cells.min + added.reach.min, added.offset + cells.max + added.reach.max},
                         room.scale);
    }
}

Layer RoomReader::blank_layer(const Json& instance, const Room& room) const {
    const Json& definition = layers_.of(instance["layerDefUid"]);
    const Vec2 offset{instance["__pxTotalOffsetX"].number(0.0F), instance["__pxTotalOffsetY"].number(0.0F)};
    const Vec2 lag{definition["parallaxFactorX"].number(0.0F), definition["parallaxFactorY"].number(0.0F)};
    Layer layer{.name = std::string{instance["__identifier"].text()},
                .visible = instance["visible"].flag(true),
                .opacity = std::clamp(instance["__opacity"].number(1.0F), 0.0F, 1.0F),
                .offset = room.area->min + room.scale * offset,
                .parallax = 1.0F - lag,
                .source = instance.source(),
                .cell_size = Vec2{room.scale * static_cast<float>(instance["__gridSize"].whole(1, max_image_side))}};
    if (definition["parallaxScaling"].flag(true)) { // then the editor measures from the level's corner
        layer.parallax_origin = room.area->min - room.parallax_origin;
        layer.parallax_scale = std::max(layer.parallax.x, least_parallax_scale);
    }
    // A layer has no fields, so its name and its tags stand in for them.
    const auto take_class = [&layer](const std::string& kind) { layer.kind = is_built_in(kind) ? kind : layer.kind; };
    take_class(class_of(layer.name));
    std::vector<Property> tags;
    for (const Json tag : definition["uiFilterTags"].items()) {
        tag.spend(4 * sizeof(Property));
        take_class(tags.emplace_back(Property{class_of(tag.text()), "true", tag.source()}).name);
    }
    layer.properties = Properties{std::move(tags)};
    instance.spend(4 * sizeof layer);
    return layer;
}

void RoomReader::read_values(const Json& instance, Room& room) {
    const Int2 size{instance["__cWid"].whole(1, max_cell), instance["__cHei"].whole(1, max_cell)};
    const int layer_uid = instance["layerDefUid"].uid();
    const TileGrid& cells = room.layers.back().cells;
    const Json values = instance["intGridCsv"];
    int count = 0;
    for (const Json number : values.items()) {
        const std::size_t paid = cells.bytes();
        room.paint(room.layers.size() - 1, {count % size.x, count / size.x}, tiles_.value(layer_uid, number));
        number.spend(cells.bytes() - paid);
        ++count;
    }
    if (count != std::int64_t{size.x} * size.y) {
        values.fail("this IntGrid has {} values for its {} x {} cells; save the project again from LDtk", count, size.x,
                    size.y);
    }
}

void RoomReader::read_tiles(const Json& instance, const Layer& blank, Room& room) {
    if (!has_tiles(instance)) {
        return;
    }
    const Json tileset = instance["__tilesetDefUid"];
    const Json& definition = layers_.of(instance["layerDefUid"]);
    const int grid = instance["__gridSize"].whole(1, max_image_side);
    const int side = tiles_.side(tileset);
    const auto cell_at = [grid](Int2 pixel) { return Int2{glm::floor(glm::dvec2{pixel} / static_cast<double>(grid))}; };
    TileStack stack{room, blank};
    const auto add = [&](const Json& tile, Vec2 pivot) {
        const auto flips = static_cast<unsigned>(tile["f"].whole(0, 3, 0));
        const glm::bvec2 mirrored{(flips & 1U) != 0, (flips & 2U) != 0};
        const Int2 written{tile["px"].pair()};
        const Int2 corner = written + Int2{glm::mix(pivot, 1.0F - pivot, mirrored) * static_cast<float>(grid - side)};
        const Int2 position = cell_at(written + grid / 2);
        const Int2 usual_corner = position * grid + Int2{0, grid - side}; // a tile stands on its cell's bottom left
        const Cell cell{tiles_.tile(tileset, tile["src"].pair(), corner - usual_corner),
                        (mirrored.x ? Cell::mirror_x : 0) | (mirrored.y ? Cell::mirror_y : 0)};
        stack.add(position, cell, std::clamp(tile["a"].number(1.0F), 0.0F, 1.0F), cell_at(corner),
                  cell_at(corner + side - 1), tile);
    };
    for (const Json tile : instance["autoLayerTiles"].items()) {
        add(tile, {});
    }
    const Vec2 pivot{definition["tilePivotX"].number(0.0F), definition["tilePivotY"].number(0.0F)};
    for (const Json tile : instance["gridTiles"].items()) {
        add(tile, glm::clamp(pivot, 0.0F, 1.0F));
    }
}

} // namespace hooke::ldtk
