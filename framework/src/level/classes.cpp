#include "level/api/classes.hpp"

#include <hooke/core/error.hpp>

namespace hooke {

bool has_extent(const Outline& outline) {
    const Vec2 size = outline.bounds().size();
    return outline.closed ? size.x > 0.0F && size.y > 0.0F : size != Vec2{};
}

Outline traced(const Object& object) {
    Outline outline = object.outline();
    if (object.shape == Object::Shape::rectangle && object.size.x * object.size.y == 0.0F) {
        return {{outline.points[0], outline.points[2]}, false};
    }
    return outline;
}

Outline placed_with(Outline outline, const Tile& tile, const Placement& placement) {
    for (Vec2& point : outline.points) {
        point = placement.corner + point.x * (placement.across / static_cast<float>(tile.size.x)) +
                point.y * (placement.down / static_cast<float>(tile.size.y));
    }
    return outline;
}

void limit_points(const Layer& layer, std::size_t count) {
    if (count > max_outline_points) {
        throw Error{"{}: with this layer, the level's shapes have too many points; simplify them", layer.source.text()};
    }
}

ClassSearch::ClassSearch(const Level& level, const Layer& layer, std::string_view wanted, const SolidNames* solid)
    : level_{&level}, layer_{&layer}, solid_{solid != nullptr && !solid->empty() ? solid : nullptr}, wanted_{wanted},
      layer_kind_{solid_ != nullptr && layer.kind != one_way_class && solid_->has(layer) ? solid_class : layer.kind},
      shapes_are_solid_{solid_ == nullptr && layer.kind.empty() && layer.parallax == Vec2{1.0F}} {}

std::vector<Outline> ClassSearch::outlines(Cell cell) const {
    const Tile& tile = level_->tileset->tiles[cell.tile()];
    return outlines(tile, tile.kind, level_->place({.cell_size = layer_->cell_size}, {}, cell));
}

std::vector<Outline> ClassSearch::outlines(const Object& object) const {
    if (collides(wanted_) && (is_for_camera(object) || object.kind == "start" || object.name == "start")) {
        return {};
    }
    const std::string_view kind = object.kind == layer_->kind ? std::string_view{} : object.kind;
    if (object.tile) {
        return outlines(level_->tileset->tiles[object.tile.tile()], kind, level_->place(object));
    }
    if (!matches(kind) || (object.shape == Object::Shape::text && kind != wanted_)) {
        return {};
    }
    const Outline outline = traced(object);
    return has_extent(outline) ? std::vector{outline} : std::vector<Outline>{};
}

bool ClassSearch::is_wanted(std::string_view kind) const {
    return kind == wanted_ || (solid_ != nullptr && wanted_ == solid_class && solid_->has(kind));
}

/// A thing is of its own class and of its layer's, but it collides in only one way: its own, if it has one.
bool ClassSearch::matches(std::string_view kind) const {
    return is_wanted(kind) || (layer_kind_ == wanted_ && !(collides(kind) && collides(wanted_)));
}

std::vector<Outline> ClassSearch::outlines(const Tile& tile, std::string_view kind, const Placement& placement) const {
    const bool takes_unclassed = matches(kind) || (shapes_are_solid_ && kind.empty() && wanted_ == solid_class);
    std::vector<Outline> found;
    bool has_shapes = false;
    for (const Object& shape : tile.shapes) {
        Outline outline = traced(shape);
        if (!has_extent(outline)) {
            continue;
        }
        has_shapes = true;
        // Naming a group of IntGrid values makes none of them solid that is `one_way`.
        const bool by_own_class = collides(kind) ? shape.kind == wanted_ : is_wanted(shape.kind);
        if (shape.kind.empty() ? takes_unclassed : by_own_class) {
            found.push_back(placed_with(std::move(outline), tile, placement));
        }
    }
    if (found.empty() && (has_shapes ? is_wanted(kind) : matches(kind))) {
        found.push_back({{placement.at({0, 0}), placement.at({1, 0}), placement.at({1, 1}), placement.at({0, 1})}});
    }
    return found;
}

} // namespace hooke
