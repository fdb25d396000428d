#include "level/find_object.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/terrain.hpp>
#include <hooke/level/world_map.hpp>

#include <algorithm>
#include <functional>

namespace hooke {
namespace {

using Names = std::set<std::string, std::less<>>;

template <class Same>
bool add_layers(std::span<const Level* const> levels, std::string_view name, Same same, Names& layers) {
    bool found = false;
    const auto consider = [&](const std::string& candidate) {
        if (same(candidate, name)) {
            layers.insert(candidate);
            found = true;
        }
    };
    for (const Level* level : levels) {
        for (const Layer& layer : level->layers) {
            consider(layer.name);
            std::ranges::for_each(layer.groups, consider);
        }
    }
    return found;
}

bool add_classes(const Tileset& tileset, std::string_view name, Names& classes) {
    bool found = false;
    const auto add_if = [&](bool named, const std::string& kind) {
        if (named && !kind.empty()) {
            classes.insert(kind);
            found = true;
        }
    };
    for (const Tile& tile : tileset.tiles) {
        add_if(same_letters(tile.kind, name) || (tile.fill && tile.fits_grid && std::to_string(tile.id) == name),
               tile.kind);
        for (const Object& shape : tile.shapes) {
            add_if(same_letters(shape.kind, name), shape.kind);
        }
    }
    return found;
}

} // namespace

SolidNames::SolidNames(const Level& level, std::span<const std::string> names) {
    if (const std::string* unknown = resolve({&level}, names)) {
        level.layer(*unknown); // throws, listing the layers
    }
}

SolidNames::SolidNames(const WorldMap& world, std::span<const std::string> names) {
    std::vector<const Level*> levels;
    levels.reserve(world.rooms.size());
    for (const Room& room : world.rooms) {
        levels.push_back(&room);
    }
    if (const std::string* unknown = resolve(levels, names)) {
        world.merged().layer(*unknown); // as above
    }
}

bool SolidNames::has(const Layer& layer) const {
    const auto is_named = [this](const std::string& name) { return layers_.contains(name); };
    return !layer.scenery && (is_named(layer.name) || std::ranges::any_of(layer.groups, is_named));
}

// In LDtk, a layer `Walls` often holds a value `walls` among others. So a layer's exact name comes first, and its name
// in another case last.
const std::string* SolidNames::resolve(const std::vector<const Level*>& levels, std::span<const std::string> names) {
    for (const std::string& name : names) {
        if (!add_layers(levels, name, std::equal_to{}, layers_) &&
            !add_classes(*levels.front()->tileset, name, classes_) &&
            !(levels.front()->ignores_case && add_layers(levels, name, same_letters, layers_))) {
            return &name;
        }
    }
    return nullptr;
}

} // namespace hooke
