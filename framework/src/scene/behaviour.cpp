#include "scene/entities.hpp"

#include <hooke/scene/behaviour.hpp>

#include <utility>

namespace hooke {

Behaviour::Behaviour(Entity self) : entity_{std::move(self)}, scene_{&entity_.home().scene} {
    entity_.home().behaviours.link(*this);
}

Behaviour::~Behaviour() { (*entity_.home_)->behaviours.forget(*this); } // its entity is always removed later

void Behaviour::remove() { entity_.home().behaviours.unlink(*this); }

RuleId Behaviour::on_enter(Selector other, TouchHandler handler) {
    return on_enter(entity_, std::move(other), std::move(handler));
}

RuleId Behaviour::on_enter(Selector self, Selector other, TouchHandler handler) {
    return own(scene_->on_enter(std::move(self), std::move(other), std::move(handler)));
}

RuleId Behaviour::on_leave(Selector other, TouchHandler handler) {
    return on_leave(entity_, std::move(other), std::move(handler));
}

RuleId Behaviour::on_leave(Selector self, Selector other, TouchHandler handler) {
    return own(scene_->on_leave(std::move(self), std::move(other), std::move(handler)));
}

RuleId Behaviour::on_crush(TouchHandler handler) { return own(scene_->on_crush(entity_, std::move(handler))); }

RuleId Behaviour::on_frame(std::string_view clip, int frame, std::function<void()> action) {
    return own(scene_->on_frame(entity_, clip, frame, std::move(action)));
}

RuleId Behaviour::on_clip_end(std::string_view clip, std::function<void()> action) {
    return own(scene_->on_clip_end(entity_, clip, std::move(action)));
}

Timers& Behaviour::timers() { return entity_.home().behaviours.timers_of(*this); }

RuleId Behaviour::own(RuleId rule) {
    if (ended_) {
        cancel(rule);
    } else {
        entity_.home().rules.set_owner(rule, *this);
    }
    return rule;
}

} // namespace hooke
