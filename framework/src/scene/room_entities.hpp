#pragma once

#include <hooke/level/world_map.hpp>
#include <hooke/scene/entity.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hooke {

class Scene;

/// The entities that belong to a world's rooms: it makes them as a room wakes, and removes them as it sleeps.
class RoomEntities {
public:
    /// One call of `Scene::spawn_each`.
    struct Spawner {
        std::string kind;
        EntityDef def;
        std::function<void(Entity)> setup;
    };

    /// Borrows the scene and its world.
    RoomEntities(Scene& scene, const WorldMap& world) : scene_{&scene}, world_{&world} {}

    /// Spawns an entity for each object of a class in the rooms that are `awake`, and from now on in each that wakes.
    std::vector<Entity> add(Spawner spawner, std::span<const std::size_t> awake);
    /// Lets the objects of a class come back whose entities the game has destroyed.
    void revive(std::string_view kind, std::span<const std::size_t> awake);
    /// Spawns the entities of a room that has woken, but for those that are still about or were destroyed.
    void fill(std::size_t room);
    /// Spawns an entity of `room` for an object. What its setup spawns stays and goes with it.
    Entity spawn(std::size_t room, const Object& object, const Spawner& spawner);
    /// Calls `action`, and gives all that it spawns to `room`.
    void spawn_in(std::size_t room, const std::function<void()>& action) { within({room, false}, action); }
    /// Removes those whose room is asleep, but for a spawner's that have gone where `stays`. Their objects can be
    /// spawned again.
    void despawn(const std::function<bool(std::size_t)>& is_awake, const std::function<bool(Vec2)>& stays);

    /// Notes an entity that has just been spawned, from `object` unless that is null.
    void note(const Entity& entity, const Object* object);
    /// Whether an entity stands for an object, or did until the game destroyed it.
    bool is_spawned(const Object& object) const { return spawned_.contains(&object); }
    /// The living entity that stands for an object, or else an empty one.
    Entity entity_of(const Object& object) const;

private:
    struct Member {
        Entity entity;
        Entity leader; // whose place decides whether it stays
        std::size_t home;
        const Object* object;
        bool may_leave; // its room would not make it a second time
    };

    // Where what is spawned now belongs.
    struct SpawnScope {
        std::size_t room = 0;
        bool together = false; // whether all stay and go with the first
        Entity first;
    };

    void within(SpawnScope scope, const std::function<void()>& action);
    void fill(std::size_t room, const Spawner& spawner);
    void forget_destroyed(std::string_view kind);

    Scene* scene_;
    const WorldMap* world_;
    std::vector<std::shared_ptr<const Spawner>> spawners_; // shared, since a setup may replace its own
    std::vector<Member> members_;
    std::map<const Object*, Entity> spawned_;
    std::optional<SpawnScope> scope_;
};

} // namespace hooke
