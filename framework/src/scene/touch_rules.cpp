#include "scene/touch_rules.hpp"

#include <hooke/core/error.hpp>

#include <array>

namespace hooke {
namespace {

bool picks(const Selector& selector, std::uint64_t tag, const Entities& entities) {
    const auto* entity = std::get_if<Entity>(&selector);
    return entity ? *entity == entities.tagged(tag) : std::get<std::string>(selector) == entities.kind_tagged(tag);
}

bool lacks_body(const Selector& selector, const Entities& entities) {
    const auto* entity = std::get_if<Entity>(&selector);
    return entity != nullptr && entities.body_of(*entity) == BodyId{};
}

bool can_never_apply(const TouchRules::Rule& rule, const Entities& entities) {
    return lacks_body(rule.self, entities) || (rule.other && lacks_body(*rule.other, entities));
}

void offer(const Contact& contact, const TouchRules::Rule& rule, const Entities& entities) {
    if (picks(rule.self, contact.first_tag, entities) &&
        (!rule.other || picks(*rule.other, contact.second_tag, entities))) {
        const Touch touch{entities.tagged(contact.first_tag), entities.tagged(contact.second_tag), contact.point,
                          contact.normal, contact.speed};
        if (touch.self.alive() && (touch.other.alive() || !contact.began)) {
            rule.handler(touch);
        }
    }
}

Contact mirrored(Contact contact) {
    std::swap(contact.first_tag, contact.second_tag);
    contact.normal = -contact.normal;
    return contact;
}

} // namespace

std::string_view TouchRules::call_for(Event event) {
    return std::array{"on_enter", "on_leave", "on_crush"}.at(static_cast<std::size_t>(event));
}

void TouchRules::add(Rule rule, const Entities& entities) {
    if (can_never_apply(rule, entities)) {
        throw Error{"{} was given an entity without a body in this scene; spawn it with a .body first",
                    call_for(rule.event)};
    }
    rules_.push_back(std::move(rule));
}

void TouchRules::deliver(const Entities& entities) {
    for (const Contact& contact : entities.world.contacts()) {
        deliver(contact, contact.began ? Event::enter : Event::leave, entities);
    }
    for (const Contact& crush : entities.world.crushes()) {
        deliver(crush, Event::crush, entities);
    }
    rules_.remove_if([&](const Rule& rule) { return can_never_apply(rule, entities); });
}

void TouchRules::deliver(const Contact& contact, Event event, const Entities& entities) {
    auto rule = rules_.begin();
    for (std::size_t left = rules_.size(); left > 0; --left, ++rule) { // those added meanwhile missed this one
        if (rule->event == event) {
            offer(contact, *rule, entities);
            if (event != Event::crush) {
                offer(mirrored(contact), *rule, entities);
            }
        }
    }
}

} // namespace hooke
