#include "level/api/classes.hpp"

#include <hooke/core/text.hpp>
#include <hooke/level/level.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace hooke {
namespace {

bool is_box(const std::vector<Outline>& outlines, Vec2 size) {
    const auto corners = Outline::box({{}, size}).points;
    return outlines.size() == 1 && outlines[0].closed && std::ranges::is_permutation(outlines[0].points, corners);
}

std::string as_stored(const Level& level, std::string_view kind) {
    return level.ignores_case ? lower_case(kind) : std::string{kind};
}

} // namespace

std::vector<std::pair<int, Outline>> Level::row_shapes(std::string_view kind, const Layer& layer, int first_row,
                                                       int last_row) const {
    std::vector<std::pair<int, Outline>> found;
    std::size_t points = 0;
    const ClassSearch search{*this, layer, kind};
    std::map<std::pair<std::size_t, std::uint32_t>, std::vector<Outline>> known;
    std::optional<Int2> after_run;
    const TileGrid& cells = layer.cells;
    cells.visit({cells.first().x, first_row}, {cells.last().x, last_row}, [&](Int2 position, Cell cell) {
        const auto [entry, is_new] = known.try_emplace({cell.tile(), cell.flips()});
        std::vector<Outline>& own = entry->second;
        if (is_new) {
            own = search.outlines(cell);
        }
        const Vec2 corner = layer.offset + Vec2{position} * layer.cell_size;
        if (!own.empty() && is_box(own, layer.cell_size)) {
            if (std::exchange(after_run, position + Int2{1, 0}) == position) {
                Outline& run = found.back().second;
                run = Outline::box({run.points[0], corner + layer.cell_size});
            } else {
                limit_points(layer, points += 4);
                found.emplace_back(position.y, Outline::box(Rect::at(corner, layer.cell_size)));
            }
            return;
        }
        for (const Outline& outline : own) {
            limit_points(layer, points += outline.points.size());
            found.emplace_back(position.y, outline.placed(corner));
        }
    });
    return found;
}

std::vector<Outline> Level::tile_shapes(std::string_view kind) const {
    const std::string wanted = as_stored(*this, kind);
    std::vector<Outline> found;
    std::size_t points = 0;
    for (const Layer& layer : layers) {
        for (auto& [row, outline] : row_shapes(wanted, layer, layer.cells.first().y, layer.cells.last().y)) {
            limit_points(layer, points += outline.points.size());
            found.push_back(std::move(outline));
        }
    }
    return found;
}

std::vector<Object> Level::collision_shapes(const Object& object) const {
    if (!object.tile) {
        return {};
    }
    const Tile& tile = tileset->tiles.at(object.tile.tile());
    const Placement unturned = place({.size = object.size, .top_left = object.top_left, .tile = object.tile});
    std::vector<Object> found;
    for (const Object& drawn : tile.shapes) {
        Outline outline = placed_with(traced(drawn), tile, unturned);
        if (!has_extent(outline)) {
            continue;
        }
        Object& shape = found.emplace_back(Object{.id = object.id,
                                                  .name = drawn.name.empty() ? object.name : drawn.name,
                                                  .kind = drawn.kind.empty() ? object.kind : drawn.kind,
                                                  .shape = drawn.shape,
                                                  .position = object.position,
                                                  .angle = object.angle,
                                                  .properties = drawn.properties,
                                                  .source = object.source});
        shape.properties.inherit(object.properties);
        if (outline.closed && drawn.points.empty() && drawn.angle == 0.0F) { // it still fills a box
            shape.position += rotated(outline.bounds().min, object.angle);
            shape.size = outline.bounds().size();
        } else {
            shape.shape = outline.closed ? Object::Shape::polygon : Object::Shape::polyline;
            shape.points = std::move(outline.points);
        }
    }
    return found;
}

std::vector<Outline> Level::shapes(std::string_view kind) const {
    const std::string wanted = as_stored(*this, kind);
    std::vector<Outline> found = tile_shapes(wanted);
    std::size_t points = 0;
    for (const Layer& layer : layers) {
        const ClassSearch search{*this, layer, wanted};
        for (const Object& object : layer.objects) {
            for (Outline& outline : search.outlines(object)) {
                limit_points(layer, points += outline.points.size());
                found.push_back(std::move(outline));
            }
        }
    }
    return found;
}

} // namespace hooke
