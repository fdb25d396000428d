#include "scene/tile_sensors.hpp"

#include <algorithm>

namespace hooke {
namespace {

bool tile_names(const Tile& tile, std::string_view kind) {
    return tile.kind == kind || std::ranges::count(tile.shapes, kind, &Object::kind) > 0;
}

} // namespace

bool TileSensors::names(const Tileset& tileset, std::string_view kind) {
    return std::ranges::any_of(tileset.tiles, [kind](const Tile& tile) { return tile_names(tile, kind); });
}

TileSensors::TileSensors(const Level& room, const SensorMargin& margin, std::string kind, bool in_tileset)
    : room_{&room}, margin_{&margin}, kind_{std::move(kind)} {
    for (std::size_t index = 0; index < room.layers.size(); ++index) {
        const Layer& layer = room.layers[index];
        if (!in_tileset && layer.kind != kind_) {
            continue;
        }
        for (auto& [row, outline] : room.row_shapes(kind_, layer, layer.cells.first().y, layer.cells.last().y)) {
            rows_[{index, row}].push_back({margin.for_tiles(room, layer, row, kind_, std::move(outline))});
        }
    }
}

void TileSensors::wake(Entities& entities) {
    awake_ = true;
    for (auto& [row, sensors] : rows_) {
        for (Sensor& sensor : sensors) {
            spawn(sensor, entities);
        }
    }
}

void TileSensors::sleep() {
    awake_ = false;
    for (auto& [row, sensors] : rows_) {
        for (Sensor& sensor : sensors) {
            if (sensor.entity.alive()) {
                std::exchange(sensor.entity, {}).destroy();
            }
        }
    }
}

void TileSensors::refresh(std::size_t layer, Int2 position, Cell before, Entities& entities) {
    const Layer& changed = room_->layers[layer];
    const auto matters = [&](Cell cell) {
        return cell && (changed.kind == kind_ || tile_names(room_->tileset->tiles[cell.tile()], kind_));
    };
    if (!matters(before) && !matters(changed.cells.at(position))) {
        return;
    }
    std::vector<Sensor>& sensors = rows_[{layer, position.y}];
    std::vector<Sensor> old = std::exchange(sensors, {});
    auto next = old.begin(); // both run from left to right
    for (auto& [row, outline] : room_->row_shapes(kind_, changed, position.y, position.y)) {
        Sensor& sensor =
            sensors.emplace_back(Sensor{margin_->for_tiles(*room_, changed, row, kind_, std::move(outline))});
        if (const auto same = std::ranges::find(next, old.end(), sensor.outline, &Sensor::outline); same != old.end()) {
            sensor.entity = std::exchange(same->entity, {});
            next = same + 1;
        }
        spawn(sensor, entities);
    }
    for (const Sensor& sensor : old) {
        sensor.entity.destroy();
    }
}

void TileSensors::spawn(Sensor& sensor, Entities& entities) const {
    if (awake_ && sensor.entity == Entity{}) {
        const Vec2 center = sensor.outline.bounds().center();
        sensor.entity = entities.add(kind_, {.position = center},
                                     {.shape = Shape::polygon(sensor.outline.placed(-center)),
                                      .position = center,
                                      .collision = {.sensor = true}});
    }
}

} // namespace hooke
