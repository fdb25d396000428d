#include "scene/scene_parts.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <utility>

namespace hooke {

LoadedLevel& Scene::Parts::loaded() {
    if (!level) {
        throw Error{"this scene has no level; call load_level() first"};
    }
    return *level;
}

const Level& Scene::load_level(std::string_view name, const LevelOptions& options) {
    if (has_level()) {
        throw Error{"cannot load {}: this scene has its level; use scenes().replace() to go to another", name};
    }
    Parts& parts = *parts_;
    const LoadedLevel& loaded =
        parts.level.emplace(assets().world(name, {.scale = options.scale}), options.solid_layers,
                            LoadedLevel::Host{*this, parts.entities, parts.lighting, parts.background, parts.ambient});
    parts.kind_check.learn(*loaded.map);
    parts.cameras.direct_by(*loaded.map, loaded.layout);
    parts.background = loaded.ambience.background(loaded.layout->first_room());
    parts.lighting.set_ambient(loaded.ambience.ambient(loaded.layout->first_room()).value_or(Color{}));
    return level();
}

bool Scene::has_level() const { return parts_->level.has_value(); }
const Level& Scene::level() const { return room(); }
const WorldMap& Scene::world_map() const { return *parts_->loaded().map; }

const Room& Scene::room(int camera) const {
    const WorldMap& map = world_map();
    parts_->cameras.at(camera); // throws if there is none
    return map.rooms[parts_->cameras.trackers()[static_cast<std::size_t>(camera)].room()];
}

const Room* Scene::room_at(Vec2 point) const {
    const std::optional<std::size_t> found = parts_->loaded().layout->index().at(point);
    return found ? &world_map().rooms[*found] : nullptr;
}

bool Scene::is_awake(const Room& room) const {
    const auto is_it = [&](std::size_t index) { return world_map().rooms[index].uid == room.uid; };
    return std::ranges::any_of(parts_->loaded().awake.list(), is_it);
}

void Scene::on_room(std::function<void(const Room&)> handler) { parts_->loaded().on_room(std::move(handler)); }
void Scene::on_wake(std::function<void(const Room&)> handler) { parts_->loaded().on_wake(std::move(handler)); }

std::vector<Entity> Scene::spawn_each(std::string_view kind, const EntityDef& def,
                                      const std::function<void(Entity)>& each) {
    parts_->kind_check.ask("spawn_each", kind);
    LoadedLevel& loaded = parts_->loaded();
    warn_if_only_painted(*loaded.map, kind);
    return loaded.room_entities.add({std::string{kind}, def, each}, loaded.awake.list());
}

void Scene::revive(std::string_view kind) {
    LoadedLevel& loaded = parts_->loaded();
    loaded.room_entities.revive(kind, loaded.awake.list());
}

Entity Scene::entity_of(const Object& object) const {
    return parts_->loaded().room_entities.entity_of(world_map().object(object.id));
}

WallId Scene::wall_of(const Object& object) const {
    const std::map<int, WallId>& wall_ids = parts_->loaded().walls;
    const auto found = wall_ids.find(object.id);
    if (found == wall_ids.end()) {
        throw Error{"{}: object {} is no camera wall; give it the class camera_wall", object.source.text(), object.id};
    }
    return found->second;
}

void Scene::follow_rooms() {
    if (parts_->level) {
        parts_->level->follow(parts_->cameras.trackers());
    }
    for (RoomTracker& tracker : parts_->cameras.trackers()) {
        if (const float seconds = tracker.take_freeze(); seconds > 0.0F) {
            freeze(seconds);
        }
    }
}

// A place is kept from its room's corner, as the room may have been moved in the world.
SceneFactory Scene::in_place(SceneFactory make) const {
    struct Place {
        std::string kind;
        std::string room;
        Vec2 offset;
    };
    if (!has_level() || world_map().is_lone_map()) {
        return make;
    }
    std::vector<Place> places;
    for (const Entity& entity : parts_->entities.followed()) {
        const Room* const holder = room_at(entity.position());
        const Room& home = holder ? *holder : room();
        places.push_back({std::string{entity.kind()}, home.uid, entity.position() - home.bounds().min});
    }
    return [places, make_afresh = std::move(make)](Context& shared) {
        std::unique_ptr<Scene> scene = make_afresh(shared);
        if (!scene || !scene->has_level()) {
            return scene;
        }
        scene->parts_->cameras.tick(0.0F, false); // which finds out who is followed
        std::vector<Entity> followed = scene->parts_->entities.followed();
        const std::vector<Room>& rooms = scene->world_map().rooms;
        for (const Place& place : places) {
            const auto entity = std::ranges::find(followed, place.kind, &Entity::kind);
            const auto home = std::ranges::find(rooms, place.room, &Room::uid);
            if (entity != followed.end() && home != rooms.end()) {
                entity->teleport(home->bounds().min + place.offset);
                followed.erase(entity);
            }
        }
        return scene;
    };
}

} // namespace hooke
