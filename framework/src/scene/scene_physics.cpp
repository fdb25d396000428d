#include "scene/scene_parts.hpp"

namespace hooke {
namespace {

QueryFilter filter_for(const QueryOptions& options, const Entities& entities) {
    return {.except = entities.body_of(options.except),
            .ignores = options.ignores,
            .sensors = options.sensors,
            .accepts = [&entities](std::uint64_t tag) { return entities.lives(tag); }};
}

} // namespace

void Scene::set_gravity(Vec2 gravity) { parts_->entities.world.set_gravity(gravity); }

const World& Scene::physics() const { return parts_->entities.world; }

void Scene::on_enter(Selector self, Selector other, TouchHandler handler) {
    parts_->add_rule({TouchRules::Event::enter, std::move(self), std::move(other), std::move(handler)});
}

void Scene::on_leave(Selector self, Selector other, TouchHandler handler) {
    parts_->add_rule({TouchRules::Event::leave, std::move(self), std::move(other), std::move(handler)});
}

void Scene::on_crush(Selector self, TouchHandler handler) {
    parts_->add_rule({TouchRules::Event::crush, std::move(self), std::nullopt, std::move(handler)});
}

void Scene::Parts::add_rule(TouchRules::Rule rule) {
    for (const Selector* selector : {&rule.self, rule.other ? &*rule.other : nullptr}) {
        if (const auto* kind = std::get_if<std::string>(selector)) {
            kind_check.ask(TouchRules::call_for(rule.event), *kind);
            if (rule.event != TouchRules::Event::crush) {
                sensors.want(*kind);
            }
        }
    }
    touch_rules.add(std::move(rule), entities);
}

std::optional<RayHit> Scene::raycast(Vec2 from, Vec2 to, const QueryOptions& options) const {
    return parts_->entities.with_entity(physics().raycast(from, to, filter_for(options, parts_->entities)));
}

std::vector<Entity> Scene::overlapping(const Rect& area, const QueryOptions& options) const {
    std::vector<BodyId> bodies;
    physics().query(area, bodies, filter_for(options, parts_->entities));
    std::vector<Entity> found;
    found.reserve(bodies.size());
    for (const BodyId body : bodies) {
        found.push_back(parts_->entities.tagged(physics().tag(body)));
    }
    return found;
}

} // namespace hooke
