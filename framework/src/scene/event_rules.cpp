#include "scene/event_rules.hpp"

#include "scene/entities.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <array>

namespace hooke {
namespace {

bool picks(const Selector& selector, std::uint64_t tag, const Entities& entities) {
    const auto* entity = std::get_if<Entity>(&selector);
    return entity ? *entity == entities.tagged(tag) : entities.is_of_kind(tag, std::get<std::string>(selector));
}

void offer(const Contact& contact, const EventRules::Rule& rule, const Entities& entities) {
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

std::uintptr_t key_of(const Behaviour* owner) { return reinterpret_cast<std::uintptr_t>(owner); }

} // namespace

std::array<EventRules::Tags, 2> EventRules::tags_of(const Rule& rule) {
    const auto tag_in = [](const Selector* selector) {
        const auto* entity = std::get_if<Entity>(selector);
        return entity ? Entities::tag_of(*entity) : any;
    };
    const std::uint64_t self = tag_in(&rule.self);
    const std::uint64_t other = tag_in(rule.other ? &*rule.other : nullptr);
    const Tags sorted{std::min(self, other), std::max(self, other)};
    return {sorted, sorted.second == any ? sorted : Tags{sorted.second, sorted.first}};
}

// Rules that are added meanwhile missed this event, and those that are cancelled meanwhile never hear of it.
template <class Visit>
void EventRules::each_rule(std::initializer_list<Tags> keys, Event event, Visit visit) {
    candidates_.clear();
    for (const Tags& key : keys) {
        for (auto entry = by_tags_.lower_bound({key, {}}); entry != by_tags_.end() && entry->first == key; ++entry) {
            candidates_.push_back(entry->second);
        }
    }
    std::ranges::sort(candidates_);
    // NOLINTNEXTLINE(modernize-loop-convert): a handler that adds a rule may move them
    for (std::size_t index = 0, count = candidates_.size(); index < count; ++index) {
        if (const auto found = rules_.find(candidates_[index]); found != rules_.end() && found->second.event == event) {
            visit(RuleId{found->first}, found->second);
        }
    }
}

std::string_view EventRules::call_for(Event event) {
    return std::array{"on_enter", "on_leave", "on_crush", "on_frame", "on_clip_end"}.at(
        static_cast<std::size_t>(event));
}

EventRules::Rule EventRules::clip_rule(const Entity& entity, std::string_view clip, std::optional<int> frame,
                                       std::function<void()> action) const {
    const Event event = frame ? Event::frame : Event::clip_end;
    if (!entities_->holds(entity) || !action) {
        throw Error{"{} needs an entity of this scene, and a function to call", call_for(event)};
    }
    const SpriteSheet& sheet = entities_->sprites.sheet(entities_->sprite_tagged(Entities::tag_of(entity)));
    const int number = sheet.clip(clip);
    if (frame && (*frame < 0 || *frame >= sheet.clip_frames(number))) {
        throw Error{"the clip \"{}\" has no frame {}; its frames are 0 to {}", clip, *frame,
                    sheet.clip_frames(number) - 1};
    }
    return {.event = event, .self = entity, .handler = std::move(action), .clip = number, .frame = frame.value_or(0)};
}

RuleId EventRules::add(Rule rule) {
    if (rule.event == Event::frame || rule.event == Event::clip_end) {
        const std::uint64_t tag = Entities::tag_of(std::get<Entity>(rule.self));
        readers_.try_emplace(tag, Reader{entities_->sprites.clip_cursor(entities_->sprite_tagged(tag)), added_});
    } else {
        for (const Selector* selector : {&rule.self, rule.other ? &*rule.other : nullptr}) {
            if (const auto* entity = std::get_if<Entity>(selector)) {
                entities_->require_body(*entity, call_for(rule.event));
            }
        }
    }
    const RuleId id{++added_};
    for (const Tags& key : tags_of(rule)) {
        by_tags_.emplace(key, id);
    }
    if (candidates_.capacity() < rules_.size() + 1) { // so that delivering never allocates
        candidates_.reserve(2 * (rules_.size() + 1));
    }
    rules_.emplace_hint(rules_.end(), id, std::move(rule));
    return id;
}

void EventRules::set_owner(RuleId id, const Behaviour& owner) {
    rules_.at(id).owner = &owner;
    by_owner_.emplace(key_of(&owner), id);
}

void EventRules::cancel(RuleId id) {
    if (auto entry = rules_.extract(id)) {
        for (const Tags& key : tags_of(entry.mapped())) {
            by_tags_.erase({key, id});
        }
        by_owner_.erase({key_of(entry.mapped().owner), id});
        ended_.insert(std::move(entry));
    }
}

void EventRules::cancel_all_of(const Behaviour& owner) {
    const auto first = [&] { return by_owner_.lower_bound({key_of(&owner), {}}); };
    for (auto entry = first(); entry != by_owner_.end() && entry->first == key_of(&owner); entry = first()) {
        cancel(entry->second);
    }
}

void EventRules::cancel_all_of(std::uint64_t tag) {
    const auto first = [&] { return by_tags_.lower_bound({{tag, 0}, {}}); };
    for (auto entry = first(); entry != by_tags_.end() && entry->first.first == tag; entry = first()) {
        cancel(entry->second);
    }
    readers_.erase(tag);
}

void EventRules::sweep() {
    while (!ended_.empty()) {
        const auto entry = ended_.extract(ended_.begin()); // a handler's destructor may end more
    }
}

void EventRules::deliver_touches() {
    for (const Contact& contact : entities_->world.contacts()) {
        deliver(contact, contact.began ? Event::enter : Event::leave);
    }
    for (const Contact& crush : entities_->world.crushes()) {
        deliver(crush, Event::crush);
    }
}

void EventRules::deliver(const Contact& contact, Event event) {
    const std::uint64_t first = contact.first_tag;
    const std::uint64_t second = contact.second_tag;
    each_rule({{any, any}, {first, any}, {second, any}, {first, second}}, event, [&](RuleId id, const Rule& rule) {
        offer(contact, rule, *entities_);
        if (event != Event::crush && rules_.contains(id)) {
            offer(mirrored(contact), rule, *entities_);
        }
    });
}

void EventRules::deliver_clips() {
    const std::uint64_t before = added_; // the readers that a handler adds wait for the next call
    for (auto& [tag, reader] : readers_) {
        while (reader.since < before && entities_->lives(tag)) {
            const std::optional<ClipEvent> event =
                entities_->sprites.next_event(entities_->sprite_tagged(tag), reader.cursor);
            if (!event) {
                break;
            }
            deliver(tag, *event);
        }
    }
}

void EventRules::deliver(std::uint64_t tag, const ClipEvent& event) {
    const auto starts = [&] { return entities_->sprites.clip_cursor(entities_->sprite_tagged(tag)).starts; };
    const auto call = [&](RuleId /*id*/, const Rule& rule) {
        if (rule.clip == event.clip && (rule.event == Event::clip_end || rule.frame == event.frame) &&
            entities_->lives(tag)) {
            rule.handler({.self = entities_->tagged(tag)});
        }
    };
    const std::uint32_t before = starts();
    if (event.ended) {
        each_rule({{tag, any}}, Event::clip_end, call);
    }
    if (starts() == before) { // or the next round's first frame never came
        each_rule({{tag, any}}, Event::frame, call);
    }
}

} // namespace hooke
