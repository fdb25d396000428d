#include "level/ground_builder.hpp"

#include <hooke/level/terrain.hpp>

#include <algorithm>

namespace hooke {
namespace {

std::vector<Outline> united(const Level& level, std::string_view kind, std::span<const std::string> solid_layers) {
    GroundBuilder ground{level};
    for (const Layer& layer : level.layers) {
        ground.add(layer, ClassSearch{level, layer, kind, solid_layers});
    }
    return std::move(ground).outlines();
}

} // namespace

Terrain terrain(const Level& level, std::span<const std::string> solid_layers) {
    for (const std::string& name : solid_layers) {
        if (std::ranges::none_of(level.layers, [&](const Layer& layer) { return is_named(layer, name); })) {
            level.layer(name); // throws, listing the layers
        }
    }
    return {.solid = united(level, solid_class, solid_layers), .one_way = united(level, one_way_class, solid_layers)};
}

} // namespace hooke
