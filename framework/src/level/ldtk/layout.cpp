#include "level/ldtk/layout.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace hooke::ldtk {
namespace {

constexpr float gap_between_parts = 4096.0F; // pixels: more than a view, a light or a waking room reaches
constexpr int max_depth = 1'000'000;

/// Adds the rooms of one world, where the editor has them. Those of a linear layout touch.
void add_rooms(const Json& one_world, std::string_view name, std::vector<Json>& levels, std::vector<Room>& rooms) {
    const std::string_view layout = one_world["worldLayout"].text("Free");
    const Vec2 way{layout == "LinearHorizontal" ? 1.0F : 0.0F, layout == "LinearVertical" ? 1.0F : 0.0F};
    Vec2 next{};
    for (const Json level : one_world["levels"].items()) {
        if (levels.emplace_back(level); levels.size() > max_rooms) {
            level.fail("the project has more than {} levels, which is the limit", max_rooms);
        }
        level.spend(2 * sizeof(Room) + name.size());
        Room& room = rooms.emplace_back();
        room.name = level["identifier"].text();
        room.uid = level["iid"].text();
        room.world = name;
        const Vec2 size{level["pxWid"].whole(1, max_cell), level["pxHei"].whole(1, max_cell)};
        if (way == Vec2{}) {
            next = {level["worldX"].number(), level["worldY"].number()};
            room.depth = level["worldDepth"].whole(-max_depth, max_depth, 0);
        }
        room.area = Rect::at(next, size);
        next += way * size;
    }
}

/// Moves each depth of one world to the right of `taken`, the right side of all that is placed, and moves that on.
void lay_apart(std::span<Room> rooms, const LoadOptions& options, std::optional<float>& taken) {
    std::map<std::pair<int, int>, std::vector<Room*>> parts; // the depth nearest to 0 first
    for (Room& room : rooms) {
        const int depth = options.stack_depths ? 0 : room.depth;
        parts[{std::abs(depth), depth}].push_back(&room);
    }
    for (const auto& [depth, part] : parts) {
        Rect all = *part.front()->area;
        for (const Room* room : part) {
            all = all.joined(*room->area);
        }
        // A round shift keeps the grids in line, and is the same after most edits.
        const float gap = gap_between_parts / std::min(options.scale, 1.0F);
        const float shift =
            taken ? std::ceil((*taken + gap - all.min.x) / gap_between_parts) * gap_between_parts : 0.0F;
        for (Room* room : part) {
            room->shift.x = shift;
        }
        taken = all.max.x + shift;
    }
}

} // namespace

std::vector<Json> lay_out(const Json& project, const LoadOptions& options, WorldMap& world) {
    std::vector<Json> levels;
    std::optional<float> taken;
    const auto add_world = [&](const Json& one_world, std::string_view name) {
        const std::size_t first = levels.size();
        add_rooms(one_world, name, levels, world.rooms);
        lay_apart(std::span{world.rooms}.subspan(first), options, taken);
    };
    add_world(project, "");
    for (const Json one_world : project["worlds"].items()) {
        add_world(one_world, one_world["identifier"].text());
    }
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Room& room = world.rooms[index];
        room.scale = options.scale;
        room.area = {room.scale * (room.area->min + room.shift), room.scale * (room.area->max + room.shift)};
        room.shift *= room.scale;
        require_in_world(levels[index].source(), "level", *room.area, room.scale);
    }
    return levels;
}

} // namespace hooke::ldtk
