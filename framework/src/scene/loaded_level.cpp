#include "scene/loaded_level.hpp"

#include "render/api/graphics_cache.hpp"
#include "scene/api/level_camera.hpp"

#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

// Those that are added meanwhile are not called.
void call_each(const std::deque<LoadedLevel::RoomHandler>& handlers, std::size_t count, const Room& room) {
    for (std::size_t index = 0; index < count; ++index) {
        handlers[index](room);
    }
}

} // namespace

LoadedLevel::LoadedLevel(WorldMap world, std::span<const std::string> solid_names, const Host& host)
    : map{std::make_shared<WorldMap>(std::move(world))},
      layout{std::make_shared<RoomLayout>(*map, host.scene.settings<RoomSettings>())},
      ground{*map, solid_names, host.entities, host.lighting},
      art{map, layout->index(), host.scene.assets().graphics(), host.entities.sprites},
      ambience{*map, *layout, host.background, host.ambient}, room_entities{host.scene, *map},
      sensors{*map, solid_names, room_entities, host.entities}, walls{add_walls(*map, host.scene.walls())} {
    ground.lay();
}

void LoadedLevel::follow(std::span<RoomTracker> trackers) {
    sleep_rooms(trackers);
    wake_rooms(trackers);
    announced_.resize(trackers.size());
    for (std::size_t camera = 0; camera < trackers.size(); ++camera) {
        const std::size_t room = trackers[camera].room();
        const bool counts = camera == 0 || trackers[camera].position();
        if (counts && std::exchange(announced_[camera], room) != room) {
            call_each(room_handlers_, room_handlers_.size(), map->rooms[room]);
        }
    }
}

void LoadedLevel::on_wake(RoomHandler handler) {
    const RoomHandler& added = wake_handlers_.emplace_back(std::move(handler));
    for (const std::size_t room : awake.list()) {
        room_entities.spawn_in(room, [&] { added(map->rooms[room]); });
    }
}

// One room that is only near wakes in a tick, so that the cost is spread. After a jump, all must be there at once.
void LoadedLevel::wake_rooms(std::span<RoomTracker> trackers) {
    bool jumped = false;
    for (RoomTracker& tracker : trackers) {
        jumped = tracker.take_jump() || jumped;
    }
    for (bool entered_only = false; const auto room = awake.wake_next(trackers, entered_only); entered_only = !jumped) {
        const std::size_t handlers = wake_handlers_.size();
        room_entities.fill(*room);
        room_entities.spawn_in(*room, [&] { call_each(wake_handlers_, handlers, map->rooms[*room]); });
    }
}

void LoadedLevel::sleep_rooms(std::span<const RoomTracker> trackers) {
    bool any = false;
    while (const auto room = awake.sleep_next(trackers)) {
        sensors.sleep(*room);
        any = true;
    }
    if (any) {
        // An awake room keeps its own wherever they are, since it would not spawn them again.
        const auto is_awake = [this](std::size_t room) { return awake.contains(room); };
        room_entities.despawn(is_awake, [&](Vec2 position) {
            const std::optional<std::size_t> room = layout->index().at(position);
            return (room && is_awake(*room)) || awake.keeps(trackers, {position, position});
        });
    }
}

void LoadedLevel::paint(std::size_t room, std::size_t layer, Int2 position, Cell cell) {
    Level& level = map->rooms[room];
    const Cell before = level.layers[layer].cells.at(position);
    if (before == cell) {
        return;
    }
    level.paint(layer, position, cell);
    art.refresh(room, layer, position);
    ground.refresh(level, level.layers[layer], position, before);
    sensors.refresh(room, layer, position, before);

    changes_.add(room);
    changes_.add(level.layers[layer].name);
    for (const int number : {position.x, position.y, cell ? level.tileset->tiles[cell.tile()].id : -1}) {
        changes_.add(number);
    }
    changes_.add(cell.flips());
}

void LoadedLevel::hash_state(StateHash& state) const {
    if (changes_.exact != 0) {
        state.add(changes_.exact);
    }
}

} // namespace hooke
