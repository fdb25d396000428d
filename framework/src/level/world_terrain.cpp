#include "level/api/world_terrain.hpp"

#include "level/ground_builder.hpp"

#include <hooke/level/world_map.hpp>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

constexpr float most_snap = 1.0F / 32.0F; // of a cell

void enclose(std::optional<Rect>& box, std::span<const Outline> outlines) {
    for (const Outline& outline : outlines) {
        box = box.value_or(outline.bounds()).joined(outline.bounds());
    }
}

float longer_side(Vec2 size) { return std::max(size.x, size.y); }

} // namespace

WorldTerrain::WorldTerrain(const WorldMap& world, std::span<const std::string> solid_names)
    : world_{&world}, solid_{world, solid_names} {
    const Level& first = world.rooms.front();
    float largest_tile = 0.0F;
    for (const Tile& tile : first.tileset->tiles) {
        const Vec2 size{tile.size};
        largest_tile = std::max(largest_tile, first.scale * longer_side(size + glm::abs(tile.offset)));
        for (const Object& shape : tile.shapes) {
            const Rect box = shape.outline().bounds();
            overshoot_ = std::max(overshoot_, longer_side(glm::max(-box.min, box.max - size) / size));
        }
    }
    for (const Room& room : world.rooms) {
        Rect cells = room.bounds();
        float tile_side = largest_tile;
        for (const Layer& layer : room.layers) {
            if (!layer.cells.empty()) {
                cells = cells.joined({layer.offset + Vec2{layer.cells.first()} * layer.cell_size,
                                      layer.offset + Vec2{layer.cells.last() + 1} * layer.cell_size});
            }
            tile_side = std::max(tile_side, longer_side(layer.cell_size));
            const ClassSearch solids{room, layer, solid_class, &solid_};
            const ClassSearch ledges{room, layer, one_way_class, &solid_};
            for (const Object& object : layer.objects) {
                std::optional<Rect> box;
                enclose(box, solids.outlines(object));
                enclose(box, ledges.outlines(object));
                if (box) {
                    obstacles_.push_back({*box, &room, &layer, &object});
                }
            }
        }
        reaches_.push_back(cells.grown(tile_side * (1.0F + overshoot_)));
    }
}

Terrain WorldTerrain::whole() const {
    const auto of_class = [this](std::string_view kind) {
        GroundBuilder ground{world_->rooms.front()};
        for (const Room& room : world_->rooms) {
            for (const Layer& layer : room.layers) {
                ground.add(layer, ClassSearch{room, layer, kind, &solid_});
            }
        }
        return std::move(ground).outlines();
    };
    return {.solid = of_class(solid_class), .one_way = of_class(one_way_class)};
}

std::optional<WorldTerrain::Patch> WorldTerrain::patch(std::string_view kind, const Level& room, const Layer& layer,
                                                       Int2 position, Cell before) const {
    constexpr Vec2 clearance{1.25F, 1.5F}; // px; unequal, so that no usual slope grazes a corner of the area
    const ClassSearch search{room, layer, kind, &solid_};
    const auto shapes_of = [&search](Cell cell) { return cell ? search.outlines(cell) : std::vector<Outline>{}; };
    const std::vector<Outline> old_shapes = shapes_of(before);
    const std::vector<Outline> new_shapes = shapes_of(layer.cells.at(position));
    if (old_shapes == new_shapes) {
        return std::nullopt;
    }
    std::optional<Rect> box;
    enclose(box, old_shapes);
    enclose(box, new_shapes);
    const Vec2 corner = layer.offset + Vec2{position} * layer.cell_size;
    const Vec2 margin = clearance + most_snap * layer.cell_size;
    const Rect area{corner + box->min - margin, corner + box->max + margin};
    return Patch{area, outlines_near(kind, room, area.grown(1.0F))};
}

// The union of all the shapes that touch `area`.
std::vector<Outline> WorldTerrain::outlines_near(std::string_view kind, const Level& changed, const Rect& area) const {
    GroundBuilder ground{changed};
    for (std::size_t index = 0; index < reaches_.size(); ++index) {
        const Room& room = world_->rooms[index];
        if (&room != &changed && !reaches_[index].overlaps(area)) {
            continue;
        }
        for (const Layer& layer : room.layers) {
            if (!layer.cells.empty()) {
                const Rect reach = shape_reach(layer);
                ground.add_cells(layer, ClassSearch{room, layer, kind, &solid_},
                                 Level::cell_at(layer, area.min - reach.max) + 1,
                                 Level::cell_at(layer, area.max - reach.min));
            }
        }
    }
    for (const auto& [bounds, room, layer, object] : obstacles_) {
        if (bounds.overlaps(area)) {
            ground.add_object(*layer, ClassSearch{*room, *layer, kind, &solid_}.outlines(*object));
        }
    }
    return std::move(ground).outlines();
}

// Holds the shapes of any of a layer's tiles, from the top left of that tile's cell.
Rect WorldTerrain::shape_reach(const Layer& layer) const {
    return layer.reach.grown(overshoot_ * longer_side(layer.reach.size()) + most_snap * longer_side(layer.cell_size));
}

} // namespace hooke
