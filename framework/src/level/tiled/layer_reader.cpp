#include "level/tiled/layer_reader.hpp"

#include "level/tiled/decode.hpp"
#include "level/tiled/project.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace hooke::tiled {

void LayerReader::read_layers(const Node& node, const Layer& parent) {
    if (parent.groups.size() > max_nesting) {
        node.fail("groups nest too deeply; the limit is {}", max_nesting);
    }
    for (const Node& child : node.children()) {
        const std::string_view name = child.name();
        if (name != "group" && name != "layer" && name != "objectgroup" && name != "imagelayer") {
            continue;
        }
        Layer layer = nested_layer(child, parent);
        if (name == "group") {
            layer.groups.push_back(layer.name);
            read_layers(child, layer);
            continue;
        }
        if (name == "layer") {
            read_cells(child, layer);
        } else if (name == "objectgroup") {
            read_objects(child, layer);
        } else {
            layer.content = Layer::Content::image;
            layer.repeat_x = child.flag("repeatx");
            layer.repeat_y = child.flag("repeaty");
            if (const Node image = child.child("image"); !image.text("source").empty() || image.child("data")) {
                layer.image = read_image(image);
            }
        }
        if (level_->layers.size() == max_layers) {
            child.fail("the map has more than {} layers, which is the limit", max_layers);
        }
        level_->layers.push_back(std::move(layer));
    }
}

Layer LayerReader::nested_layer(const Node& node, const Layer& parent) {
    std::size_t bytes = 4 * sizeof parent + parent.kind.size() + weight(parent.properties);
    for (const std::string& group : parent.groups) {
        bytes += sizeof(std::string) + group.size();
    }
    node.spend(bytes);

    Layer layer{.name = std::string{node.text("name")},
                .groups = parent.groups,
                .visible = node.flag("visible", true) && parent.visible,
                .opacity = parent.opacity * std::clamp(node.number("opacity", 1.0F), 0.0F, 1.0F),
                .tint = parent.tint * node.color("tintcolor").value_or(Color{}),
                .offset = parent.offset + level_->scale * node.pair("offsetx", "offsety"),
                .parallax = parent.parallax * node.pair("parallaxx", "parallaxy", {1.0F, 1.0F}),
                .properties = node.properties(),
                .source = node.source(),
                .cell_size = level_->cell_size};
    const std::string by_property = layer.properties.text("class");
    layer.kind = node.text("class", by_property.empty() ? parent.kind : by_property);
    node.state().project->complete(layer.properties, layer.kind);
    layer.properties.inherit(parent.properties);
    require_in_world(node.source(), node.name(), {layer.offset, layer.offset}, level_->scale);
    if (!Rect{}.grown(world_limit).contains(layer.parallax)) {
        node.fail("this layer's parallax factor, with its groups', passes {}", world_limit);
    }
    const std::string_view mode = node.text("mode", "normal");
    if (const auto known = std::ranges::find(blend_names, mode) - blend_names.begin();
        known == std::ssize(blend_names)) {
        level_->warnings.push_back(fmt::format(R"({}: the blend mode "{:.40}" of layer "{:.80}" is drawn as "normal")",
                                               layer.source.text(), mode, layer.name));
    } else {
        layer.blend = mode == "normal" ? parent.blend : static_cast<Blend>(known);
    }
    return layer;
}

void LayerReader::read_cells(const Node& node, Layer& layer) {
    const Node data = node.child("data");
    if (!data) {
        node.fail("this layer has no data; save the map again from Tiled");
    }
    const std::vector<Node> chunks = data.children("chunk");
    for (const Node& chunk : chunks) {
        read_block(data, chunk, chunk, layer);
    }
    const bool unpainted = level_->infinite && trimmed(data.content()).empty() && !data.child("tile");
    if (chunks.empty() && !unpainted) {
        read_block(data, data, node, layer);
    }
    const Vec2 first = layer.offset + Vec2{layer.cells.first()} * level_->cell_size;
    const Vec2 last = layer.offset + Vec2{layer.cells.last()} * level_->cell_size;
    require_in_world(node.source(), node.name(), {first + layer.reach.min, last + layer.reach.max}, level_->scale);
}

void LayerReader::read_block(const Node& data, const Node& holder, const Node& area, Layer& layer) {
    const Int2 corner{area.whole("x", -max_cell, max_cell, 0), area.whole("y", -max_cell, max_cell, 0)};
    const Int2 size{area.whole("width", 0, max_cell), area.whole("height", 0, max_cell)};
    const std::size_t count = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    area.spend(count * sizeof(Cell));
    const std::vector<std::uint32_t> gids = decode_gids(data, holder, count);

    // Most cells repeat a tile that was just seen, and need neither the search nor the placement again.
    std::array<std::pair<std::uint32_t, Cell>, 251> recent{};
    const Layer at_origin{.cell_size = layer.cell_size};
    std::size_t paid = layer.cells.bytes();
    for (std::size_t index = 0; index < count; ++index) {
        auto& [gid, cell] = recent[gids[index] % recent.size()];
        if (gid != gids[index]) {
            gid = gids[index];
            cell = tilesets_->cell(gids_, gid, holder);
            if (cell) {
                layer.reach = layer.reach.joined(level_->place(at_origin, {}, cell).bounds());
            }
        }
        if (cell) {
            const auto place = static_cast<int>(index);
            layer.cells.paint(corner + Int2{place % size.x, place / size.x}, cell);
            if (const std::size_t bytes = layer.cells.bytes(); bytes > paid) {
                area.spend(bytes - std::exchange(paid, bytes));
            }
        }
    }
    area.state().budget.give_back(count * (sizeof(Cell) - 1)); // empty cells take time, so they are not free
}

void LayerReader::read_objects(const Node& node, Layer& layer) {
    layer.content = Layer::Content::objects;
    const float scale = level_->scale;
    for (const Node& entry : node.children("object")) {
        entry.spend(layer.kind.size());
        Object object = tilesets_->object(gids_, entry);
        object.kind = object.kind.empty() ? layer.kind : object.kind;
        entry.state().project->complete(object.properties, object.kind);
        object.position = layer.offset + scale * object.position;
        object.size *= scale;
        object.top_left *= scale;
        object.text_size *= scale;
        for (Vec2& point : object.points) {
            point *= scale;
        }
        require_in_world(object.source, "object",
                         object.tile ? level_->place(object).bounds() : object.outline().bounds(), scale);
        layer.objects.push_back(std::move(object));
    }
    if (node.text("draworder") != "index") {
        std::ranges::stable_sort(layer.objects, {}, [](const Object& object) {
            return object.position.y + (object.tile ? object.top_left.y + object.size.y : 0.0F); // a tile's foot
        });
    }
}

} // namespace hooke::tiled
