#pragma once

#include <hooke/level/terrain.hpp>
#include <hooke/physics/shape.hpp>

#include <span>
#include <string>
#include <string_view>

namespace hooke {

/// Widens the sensors of tiles and objects that are also ground, since nothing can get inside those to touch them.
class SensorMargin {
public:
    /// `solid_names` are those of `LevelOptions::solid_layers`.
    SensorMargin(const WorldMap& world, std::span<const std::string> solid_names) : solid_{world, solid_names} {}

    /// The sensor for an `outline` of the class `kind`, which `Level::row_shapes` found in a row of `layer`.
    Outline for_tiles(const Level& room, const Layer& layer, int row, std::string_view kind, Outline outline) const;
    /// The sensor for an object of `layer`, whose own shape is `shape`.
    Shape for_object(const Level& room, const Layer& layer, const Object& object, Shape shape) const;

private:
    template <class Thing>
    bool is_ground(const Level& room, const Layer& layer, std::string_view kind, const Thing& thing) const;

    SolidNames solid_;
};

} // namespace hooke
