#include "scene/room_entities.hpp"

#include "scene/kind_check.hpp"

#include <hooke/core/error.hpp>
#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <utility>

namespace hooke {

std::vector<Entity> RoomEntities::add(Spawner spawner, std::span<const std::size_t> awake) {
    const auto added = std::make_shared<const Spawner>(std::move(spawner));
    std::erase_if(spawners_, [&added](const auto& earlier) { return earlier->kind == added->kind; });
    spawners_.push_back(added);
    forget_destroyed(added->kind);

    std::vector<Entity> spawned;
    for (const std::size_t room : awake) {
        for (const Object* object : world_->rooms[room].objects(added->kind)) {
            spawned.push_back(spawn(room, *object, *added));
        }
    }
    if (!added->def.sprite.empty() && !world_->objects(added->kind).empty()) {
        scene_->assets().sheet(added->def.sprite); // so that no room reads a file as it wakes
    }
    return spawned;
}

void RoomEntities::revive(std::string_view kind, std::span<const std::size_t> awake) {
    const auto found = std::ranges::find_if(spawners_, [kind](const auto& spawner) { return spawner->kind == kind; });
    if (found == spawners_.end()) {
        throw Error{"cannot revive \"{}\": spawn_each has not been given that class", kind};
    }
    const std::shared_ptr<const Spawner> spawner = *found;
    forget_destroyed(kind);
    for (const std::size_t room : awake) {
        fill(room, *spawner);
    }
}

void RoomEntities::fill(std::size_t room) {
    const auto spawners = spawners_; // a setup may add to them
    for (const auto& spawner : spawners) {
        fill(room, *spawner);
    }
}

void RoomEntities::fill(std::size_t room, const Spawner& spawner) {
    for (const Object* object : world_->rooms[room].objects(spawner.kind)) {
        if (!is_spawned(*object)) {
            spawn(room, *object, spawner);
        }
    }
}

Entity RoomEntities::spawn(std::size_t room, const Object& object, const Spawner& spawner) {
    Entity entity;
    within({room, true}, [&] {
        entity = scene_->spawn_from(object, spawner.def);
        if (spawner.setup) {
            spawner.setup(entity);
        }
    });
    return entity;
}

void RoomEntities::despawn(const std::function<bool(std::size_t)>& is_awake, const std::function<bool(Vec2)>& stays) {
    std::erase_if(members_, [](const Member& member) { return !member.entity.alive(); });
    std::vector<Entity> leaving; // none goes until all are judged, since each may lead others
    for (const auto& [entity, leader, home, object, may_leave] : members_) {
        if (!is_awake(home) && !(may_leave && stays((leader.alive() ? leader : entity).position()))) {
            leaving.push_back(entity);
        }
    }
    std::ranges::for_each(leaving, &Entity::destroy);

    // Those that were attached to them have gone too, and not by the game's doing.
    std::erase_if(members_, [this](const Member& member) {
        if (member.entity.alive()) {
            return false;
        }
        if (const auto found = spawned_.find(member.object);
            found != spawned_.end() && found->second == member.entity) {
            spawned_.erase(found);
        }
        return true;
    });
}

void RoomEntities::note(const Entity& entity, const Object* object) {
    if (object) {
        spawned_[object] = entity;
    }
    if (scope_) {
        scope_->first = scope_->together && scope_->first != Entity{} ? scope_->first : entity;
        members_.push_back({entity, scope_->first, scope_->room, object, scope_->together});
    }
}

Entity RoomEntities::entity_of(const Object& object) const {
    const auto found = spawned_.find(&object);
    return found != spawned_.end() && found->second.alive() ? found->second : Entity{};
}

void RoomEntities::within(SpawnScope scope, const std::function<void()>& action) {
    std::optional<SpawnScope> outer = std::exchange(scope_, std::move(scope));
    try {
        action();
    } catch (...) {
        scope_ = std::move(outer);
        throw;
    }
    scope_ = std::move(outer);
}

void RoomEntities::forget_destroyed(std::string_view kind) {
    const std::string wanted = spelling_in(*world_, kind);
    std::erase_if(spawned_,
                  [&wanted](const auto& entry) { return entry.first->kind == wanted && !entry.second.alive(); });
    std::erase_if(members_, [](const Member& member) { return !member.entity.alive(); });
}

} // namespace hooke
