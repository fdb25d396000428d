#include "platformer/works/blocks.hpp"

#include "platformer/effects.hpp"
#include "platformer/works/puffs.hpp"

#include <hooke/core/text.hpp>

namespace coil::works {
namespace {

using hooke::Vec2;

constexpr std::string_view crates = "Crates";
constexpr std::string_view cracks = "Cracks";
constexpr float block_size = 16.0F;  // px
constexpr float spread_time = 0.05F; // s from one block to the next

} // namespace

// A block's name is its layer and its middle: "Crates,1272,696".
Blocks::Blocks(hooke::Scene& scene, Progress& progress) : scene_{scene}, progress_{progress} {
    for (const std::string& name : progress.broken) {
        const auto parts = hooke::split(name, ',');
        if (parts.size() == 3 && (parts[0] == crates || parts[0] == cracks)) {
            const Vec2 middle{hooke::parse_number(parts[1]).value_or(0.0), hooke::parse_number(parts[2]).value_or(0.0)};
            if (scene.tile_at(parts[0], middle)) {
                scene.set_tile(parts[0], middle, hooke::no_tile);
            }
        }
    }
}

bool Blocks::strike(const hooke::Rect& area) {
    const hooke::Int2 first{glm::floor(area.min / block_size)};
    const hooke::Int2 last{glm::floor(area.max / block_size)};
    bool any = false;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const Vec2 middle = (Vec2{column, row} + 0.5F) * block_size;
            any = shatter(crates, middle) || any;
            any = shatter(cracks, middle) || any;
        }
    }
    if (any) {
        scene_.audio().play("sounds/works/crumble.wav", {.at = area.center()});
    }
    return any;
}

bool Blocks::shatter(std::string_view layer, Vec2 point) {
    if (!scene_.tile_at(layer, point)) {
        return false;
    }
    scene_.set_tile(layer, point, hooke::no_tile);
    progress_.broken.insert(fmt::format("{},{:.0f},{:.0f}", layer, point.x, point.y));
    scene_.emit(point, layer == crates ? puffs::splinters : effects::dust);
    scene_.timers().after(spread_time, [this, layer, point] {
        shatter(layer, point - Vec2{0, block_size});
        if (layer == cracks) {
            scene_.camera().shake(0.02F);
            for (const Vec2 step : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 1}}) {
                shatter(layer, point + step * block_size);
            }
        }
    });
    return true;
}

} // namespace coil::works
