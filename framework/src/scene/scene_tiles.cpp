#include "scene/scene_parts.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

namespace hooke {
namespace {

// The room whose cells lie at a point. An infinite map has them everywhere.
std::optional<std::size_t> room_with_cells_at(const LoadedLevel& loaded, Vec2 point) {
    constexpr float farthest_cell = 1.0e6F;
    const Room& first = loaded.map->rooms.front();
    if (!is_finite(point)) {
        throw Error{"there is no tile at ({}, {}); a point's numbers must be finite", point.x, point.y};
    }
    const float reach = std::min(0.99F * world_limit * std::min(first.scale, 1.0F),
                                 farthest_cell * std::min(first.cell_size.x, first.cell_size.y));
    if (loaded.map->is_lone_map() && first.infinite && Rect{}.grown(reach).contains(point)) {
        return 0;
    }
    return loaded.layout->index().at(point);
}

auto tile_layer_named(std::string_view name) {
    return [name](const Layer& layer) { return layer.name == name && layer.content == Layer::Content::tiles; };
}

// A room may lack a layer that others have.
void require_tile_layer(const WorldMap& world, std::string_view name) {
    const auto has_it = [name](const Room& room) { return std::ranges::any_of(room.layers, tile_layer_named(name)); };
    if (std::ranges::none_of(world.rooms, has_it)) {
        const Level all = world.merged();
        throw Error{"{}: the layer \"{}\" holds no tiles", all.layer(name).source.text(), name};
    }
}

} // namespace

MapTile Scene::tile_at(std::string_view layer, Vec2 point) const {
    const WorldMap& map = world_map();
    MapTile found;
    if (const std::optional<std::size_t> index = room_with_cells_at(parts_->loaded(), point)) {
        const Room& holder = map.rooms[*index];
        for (const Layer& one : holder.layers) {
            if (!found && !one.scenery && tile_layer_named(layer)(one)) {
                const Int2 position = Level::cell_at(one, point);
                const Cell cell = one.cells.at(position);
                const Tile* const tile = cell ? &holder.tileset->tiles[cell.tile()] : nullptr;
                found = {cell, tile, tile ? std::string_view{tile->kind} : "",
                         Rect::at(one.offset + Vec2{position} * one.cell_size, one.cell_size)};
            }
        }
    }
    if (found.area == Rect{}) {
        require_tile_layer(map, layer);
    }
    return found;
}

std::vector<MapTile> Scene::tiles_in(std::string_view layer, const Rect& area) const {
    const WorldMap& map = world_map();
    if (!is_finite(area.min) || !is_finite(area.max)) {
        throw Error{"tiles_in was given an area whose numbers are not all finite"};
    }
    std::vector<std::size_t> rooms{0};
    if (!map.is_lone_map()) {
        parts_->loaded().layout->index().find(area, rooms);
    }
    std::vector<MapTile> found;
    for (const std::size_t index : rooms) {
        for (const Layer& one : map.rooms[index].layers | std::views::filter(tile_layer_named(layer))) {
            const auto look = [&](Int2 position, Cell /*cell*/) {
                const MapTile tile = tile_at(layer, one.offset + (Vec2{position} + 0.5F) * one.cell_size);
                if (tile && tile.area.min.x < area.max.x && tile.area.min.y < area.max.y) {
                    found.push_back(tile);
                }
            };
            one.cells.visit(Level::cell_at(one, area.min), Level::cell_at(one, area.max), look);
        }
    }
    if (found.empty()) {
        require_tile_layer(map, layer);
    }
    const auto place = [](const MapTile& tile) { return std::pair{tile.area.min.y, tile.area.min.x}; };
    std::ranges::sort(found, {}, place);
    found.erase(std::ranges::unique(found, {}, place).begin(), found.end()); // of LDtk's stacks
    return found;
}

// One LDtk layer may be several: its hidden IntGrid values, and then stacks of tiles. The tile goes in the first, and
// if that is hidden in the next too; the rest are cleared.
void Scene::set_tile(std::string_view layer, Vec2 point, Cell tile) {
    LoadedLevel& loaded = parts_->loaded();
    const std::size_t tiles = world_map().rooms.front().tileset->tiles.size();
    if (tile && tile.tile() >= tiles) {
        throw Error{"there is no tile {}; the level's tilesets have {}, from 0", tile.tile(), tiles};
    }
    const Rect area = tile_at(layer, point).area;
    if (area == Rect{}) {
        if (tile) {
            throw Error{"cannot set a tile at ({}, {}): no room there has the layer \"{}\"", point.x, point.y, layer};
        }
        return;
    }
    const std::size_t holder = room_with_cells_at(loaded, point).value();
    const std::vector<Layer>& layers = world_map().rooms[holder].layers;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        if (const Layer& one = layers[index]; tile_layer_named(layer)(one)) {
            loaded.paint(holder, index, Level::cell_at(one, area.center()), tile);
            tile = one.visible ? no_tile : tile;
        }
    }
}

void Scene::set_tile(std::string_view layer, Vec2 point, std::string_view kind) {
    const std::vector<Tile>& tiles = world_map().rooms.front().tileset->tiles;
    const std::string wanted = spelling_in(world_map(), kind);
    const auto found = std::ranges::find(tiles, wanted, &Tile::kind);
    if (found == tiles.end() || kind.empty()) {
        std::set<std::string> known;
        for (const Tile& tile : tiles) {
            known.insert(tile.kind);
        }
        known.erase("");
        throw Error{"{}: no tile is of the class \"{}\"; {}", world_map().file.string(), kind,
                    suggest(kind, std::vector(known.begin(), known.end()))};
    }
    set_tile(layer, point, Cell{static_cast<std::size_t>(found - tiles.begin())});
}

} // namespace hooke
