#include "physics/api/world.hpp"
#include "scene/scene_parts.hpp"

#include <algorithm>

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

Joint Scene::join(const Entity& entity, const Entity& other, const JointDef& def) {
    const BodyId body = parts_->entities.require_body(entity, "join");
    return {entity, parts_->entities.world.join(body, parts_->entities.require_body(other, "join"), def)};
}

Joint Scene::join(const Entity& entity, const JointDef& def) {
    return {entity, parts_->entities.world.join(parts_->entities.require_body(entity, "join"), std::nullopt, def)};
}

RuleId Scene::on_enter(Selector self, Selector other, TouchHandler handler) {
    return parts_->add_rule({EventRules::Event::enter, std::move(self), std::move(other), std::move(handler)});
}

RuleId Scene::on_leave(Selector self, Selector other, TouchHandler handler) {
    return parts_->add_rule({EventRules::Event::leave, std::move(self), std::move(other), std::move(handler)});
}

RuleId Scene::on_crush(Selector self, TouchHandler handler) {
    return parts_->add_rule({EventRules::Event::crush, std::move(self), std::nullopt, std::move(handler)});
}

RuleId Scene::on_frame(const Entity& entity, std::string_view clip, int frame, std::function<void()> action) {
    return parts_->add_rule(parts_->entities.rules.clip_rule(entity, clip, frame, std::move(action)));
}

RuleId Scene::on_clip_end(const Entity& entity, std::string_view clip, std::function<void()> action) {
    return parts_->add_rule(parts_->entities.rules.clip_rule(entity, clip, std::nullopt, std::move(action)));
}

void Scene::cancel(RuleId rule) { parts_->entities.rules.cancel(rule); }

RuleId Scene::Parts::add_rule(EventRules::Rule rule) {
    for (const Selector* selector : {&rule.self, rule.other ? &*rule.other : nullptr}) {
        if (const auto* kind = std::get_if<std::string>(selector)) {
            kind_check.ask(EventRules::call_for(rule.event), *kind);
            const bool is_ground = *kind == "solid" || *kind == "one_way"; // which has bodies already
            if (rule.event != EventRules::Event::crush && !kind->empty() && !is_ground &&
                std::ranges::find(sensor_kinds, *kind) == sensor_kinds.end()) {
                sensor_kinds.push_back(*kind);
            }
        }
    }
    return entities.rules.add(std::move(rule));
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
