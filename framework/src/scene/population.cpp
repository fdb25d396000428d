#include "scene/population.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>
#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <utility>

namespace hooke {

std::vector<Entity> Population::add(Spawner spawner, std::span<const std::size_t> awake) {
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

void Population::revive(std::string_view kind, std::span<const std::size_t> awake) {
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

void Population::fill(std::size_t room) {
    const auto spawners = spawners_; // a setup may add to them
    for (const auto& spawner : spawners) {
        fill(room, *spawner);
    }
}

void Population::fill(std::size_t room, const Spawner& spawner) {
    for (const Object* object : world_->rooms[room].objects(spawner.kind)) {
        if (!is_taken(*object)) {
            spawn(room, *object, spawner);
        }
    }
}

Entity Population::spawn(std::size_t room, const Object& object, const Spawner& spawner) {
    Entity entity;
    within({room, true}, [&] {
        entity = scene_->spawn_from(object, spawner.def);
        if (spawner.setup) {
            spawner.setup(entity);
        }
    });
    return entity;
}

void Population::evict(const std::function<bool(Vec2, std::size_t)>& stays) {
    std::vector<Entity> leaving; // none goes until all are judged, since each may lead others
    std::erase_if(residents_, [&](const Resident& resident) {
        const auto& [entity, leader, home, object] = resident;
        if (!entity.alive()) {
            return true;
        }
        if (stays((leader.alive() ? leader : entity).position(), home)) {
            return false;
        }
        if (object != nullptr && entity_of(*object) == entity) {
            taken_.erase(object);
        }
        leaving.push_back(entity);
        return true;
    });
    std::ranges::for_each(leaving, &Entity::destroy);
}

void Population::note(const Entity& entity, const Object* object) {
    if (object) {
        taken_[object] = entity;
    }
    if (arrival_) {
        arrival_->first = arrival_->together && arrival_->first != Entity{} ? arrival_->first : entity;
        residents_.push_back({entity, arrival_->first, arrival_->room, object});
    }
}

Entity Population::entity_of(const Object& object) const {
    const auto found = taken_.find(&object);
    return found != taken_.end() && found->second.alive() ? found->second : Entity{};
}

void Population::within(Arrival arrival, const std::function<void()>& action) {
    std::optional<Arrival> outer = std::exchange(arrival_, std::move(arrival));
    try {
        action();
    } catch (...) {
        arrival_ = std::move(outer);
        throw;
    }
    arrival_ = std::move(outer);
}

void Population::forget_destroyed(std::string_view kind) {
    const std::string wanted = world_->rooms.front().ignores_case ? lower_case(kind) : std::string{kind};
    std::erase_if(taken_,
                  [&wanted](const auto& entry) { return entry.first->kind == wanted && !entry.second.alive(); });
    std::erase_if(residents_, [](const Resident& resident) { return !resident.entity.alive(); });
}

} // namespace hooke
