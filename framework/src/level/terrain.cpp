#include "level/ground_builder.hpp"

#include <hooke/level/terrain.hpp>

namespace hooke {
namespace {

std::vector<Outline> united(const Level& level, std::string_view kind, const SolidNames& solid) {
    GroundBuilder ground{level};
    for (const Layer& layer : level.layers) {
        ground.add(layer, ClassSearch{level, layer, kind, &solid});
    }
    return std::move(ground).outlines();
}

} // namespace

Terrain terrain(const Level& level, const SolidNames& solid) {
    return {.solid = united(level, solid_class, solid), .one_way = united(level, one_way_class, solid)};
}

Terrain terrain(const Level& level, std::span<const std::string> solid_layers) {
    return terrain(level, SolidNames{level, solid_layers});
}

} // namespace hooke
