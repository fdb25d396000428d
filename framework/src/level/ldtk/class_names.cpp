#include "level/ldtk/class_names.hpp"

#include "level/api/classes.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace hooke::ldtk {
namespace {

constexpr std::array<std::string_view, 10> built_in_classes{
    solid_class,     one_way_class, "start",       "light",       "foreground",
    "camera_bounds", "camera_wall", "camera_zone", "camera_rail", "camera_attractor"};

} // namespace

std::string class_of(std::string_view identifier) {
    std::string kind = lower_case(identifier);
    for (const std::string_view built_in : built_in_classes) {
        std::string run_together{built_in};
        std::erase(run_together, '_');
        if (kind == run_together) {
            return std::string{built_in};
        }
    }
    return kind;
}

bool is_built_in(std::string_view kind) { return std::ranges::find(built_in_classes, kind) != built_in_classes.end(); }

void give_classes(Tile& tile, std::span<const std::string> kinds) {
    if (kinds.empty()) {
        return;
    }
    tile.kind = kinds.front();
    const auto cover = [&](std::string kind) { tile.shapes.push_back({.kind = std::move(kind), .size = tile.size}); };
    bool has_collision = collides(tile.kind);
    for (const std::string& kind : kinds.subspan(1)) {
        if (kind != tile.kind && !(collides(kind) && std::exchange(has_collision, true))) {
            cover(kind);
        }
    }
    if (!tile.shapes.empty() && !has_collision) {
        cover(""); // for a solid layer to make solid
    }
}

} // namespace hooke::ldtk
