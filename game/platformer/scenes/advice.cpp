#include "platformer/scenes/advice.hpp"

#include "platformer/hero/movement.hpp"

#include <algorithm>

namespace coil {
namespace {

using hooke::Vec2;

constexpr float roomy_cell = 24.0F; // px; the hero fits in one such tile, and jumps two

bool has_ground_below(const hooke::Scene& scene, Vec2 feet) {
    const auto below = [&](float x) { return scene.raycast({x, feet.y - 10.0F}, {x, hooke::world_limit}); };
    return below(feet.x - 5.0F) || below(feet.x + 5.0F);
}

// A spot on level ground near the map's left end, as `--start` takes it.
std::string example_start(const hooke::Scene& scene) {
    const hooke::Level& level = scene.level();
    const hooke::Rect map = level.bounds();
    for (int column = 2; column < 200; ++column) {
        const float x = map.min.x + (static_cast<float>(column) + 0.5F) * level.cell_size.x;
        const auto ground = scene.raycast({x, map.min.y + 1.0F}, {x, map.max.y});
        if (ground && ground->normal.y < -0.9F) {
            return fmt::format(" (such as --start {:.0f},{:.0f})", x / level.scale, ground->point.y / level.scale);
        }
    }
    return {};
}

} // namespace

std::string lacks(const hooke::Scene& scene, std::string_view start_name, std::optional<Vec2> start) {
    const bool has_ground = !scene.entities("solid").empty() || !scene.entities("one_way").empty();
    std::string lines;
    if (!start) {
        lines += fmt::format("\n  There is no point \"{}\": add --start NAME, or --start X,Y in the editor's pixels{}.",
                             start_name, example_start(scene));
    } else if (has_ground && !has_ground_below(scene, *start)) {
        lines += fmt::format("\n  There is no ground below \"{}\": add --solid LAYER, or start above the ground{}.",
                             start_name, example_start(scene));
    }
    const auto is_solid = [](const hooke::Layer& layer) { return layer.kind == "solid"; };
    if (!has_ground) {
        lines += "\n  Nothing is solid: add --solid LAYER, or give the ground's layer the class \"solid\" in Tiled.";
    } else if (!start && !scene.context().flags.has("solid") && std::ranges::none_of(scene.level().layers, is_solid)) {
        lines += "\n  Tiles with collision shapes are solid on every layer: add --solid LAYER to choose the ground.";
    }
    return lines;
}

std::string scale_advice(const hooke::Scene& scene) {
    const hooke::Level& level = scene.level();
    if (level.cell_size.y <= std::max(scene.settings<Movement>().jump_height, roomy_cell)) {
        return {};
    }
    return fmt::format("\n  Its tiles are {:g} px high, more than the hero can jump: add --scale {:.4g}.",
                       level.cell_size.y, roomy_cell * level.scale / level.cell_size.y);
}

} // namespace coil
