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
    parts_->add_rule({TouchRules::Event::enter, std::move(self), std::move(other), std::move(handler)});
}

void Scene::on_leave(Who self, Who other, TouchHandler handler) {
    parts_->add_rule({TouchRules::Event::leave, std::move(self), std::move(other), std::move(handler)});
}

void Scene::on_crush(Who self, TouchHandler handler) {
    parts_->add_rule({TouchRules::Event::crush, std::move(self), std::nullopt, std::move(handler)});
}

void Scene::Parts::add_rule(TouchRules::Rule rule) {
    for (const Who* who : {&rule.self, rule.other ? &*rule.other : nullptr}) {
        if (const auto* kind = std::get_if<std::string>(who)) {
            kind_check.ask(TouchRules::call_for(rule.event), *kind);
            if (rule.event != TouchRules::Event::crush) {
                sensors.want(*kind);
            }
        }
    }
    touch_rules.add(std::move(rule), entities);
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
