#include "scene/scene_parts.hpp"

namespace hooke {
namespace {

QueryFilter filter_for(const Sight& sight, const Entities& entities) {
    return {.except = entities.body_of(sight.except),
            .ignores = sight.ignores,
            .sensors = sight.sensors,
            .accepts = [&entities](std::uint64_t tag) { return entities.lives(tag); }};
}

} // namespace

void Scene::set_gravity(Vec2 gravity) { parts_->entities.world.set_gravity(gravity); }

const World& Scene::physics() const { return parts_->entities.world; }

void Scene::on_enter(Who self, Who other, TouchHandler handler) {
    parts_->want_sensors(self);
    parts_->want_sensors(other);
    parts_->touch_rules.add({true, std::move(self), std::move(other), std::move(handler)}, parts_->entities);
}

void Scene::on_leave(Who self, Who other, TouchHandler handler) {
    parts_->want_sensors(self);
    parts_->want_sensors(other);
    parts_->touch_rules.add({false, std::move(self), std::move(other), std::move(handler)}, parts_->entities);
}

std::optional<RayHit> Scene::raycast(Vec2 from, Vec2 to, const Sight& sight) const {
    return parts_->entities.with_entity(physics().raycast(from, to, filter_for(sight, parts_->entities)));
}

std::vector<Entity> Scene::overlapping(const Rect& area, const Sight& sight) const {
    std::vector<BodyId> bodies;
    physics().query(area, bodies, filter_for(sight, parts_->entities));
    std::vector<Entity> found;
    found.reserve(bodies.size());
    for (const BodyId body : bodies) {
        found.push_back(parts_->entities.tagged(physics().tag(body)));
    }
    return found;
}

} // namespace hooke
