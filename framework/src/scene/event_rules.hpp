#pragma once

#include <hooke/scene/touch.hpp>

#include <array>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace hooke {

class Entities;

/// Hands contacts and the events of clips to the handlers that asked for them, in the order that they asked.
///
/// Rules are filed by the entities that they name, so an event costs nothing for the rules of others.
class EventRules {
public:
    /// What a rule waits for.
    enum class Event { enter, leave, crush, frame, clip_end };

    /// One call of `on_enter` or its like.
    struct Rule {
        Event event = Event::enter;
        Selector self;
        std::optional<Selector> other; ///< Without one, anything.
        TouchHandler handler;
        const Behaviour* owner = nullptr;
        int clip = 0;
        int frame = 0;
    };

    explicit EventRules(Entities& entities) : entities_{&entities} {}

    /// The function of `Scene` that adds such a rule.
    static std::string_view call_for(Event event);
    /// A rule for a frame of an entity's clip, or without one for its end. Throws `Error` if there is no such thing.
    Rule clip_rule(const Entity& entity, std::string_view clip, std::optional<int> frame,
                   std::function<void()> action) const;

    /// Adds a rule. Throws `Error` if it is to be touched by an entity that could never touch anything.
    RuleId add(Rule rule);
    /// Has a rule that was just added end with a behaviour.
    void set_owner(RuleId id, const Behaviour& owner);
    /// Ends a rule, if it is still there. Its handler is kept until `sweep`, since it may be running.
    void cancel(RuleId id);
    /// Ends a behaviour's rules.
    void cancel_all_of(const Behaviour& owner);
    /// Ends the rules that name the entity with this tag.
    void cancel_all_of(std::uint64_t tag);
    /// Lets go of the handlers of the rules that have ended.
    void sweep();

    /// Calls the handlers for the last step's contacts.
    void deliver_touches();
    /// Calls the handlers for what clips have done since the last call.
    void deliver_clips();

private:
    /// The tags of the entities that a rule names. One that names two is filed both ways round.
    using Tags = std::pair<std::uint64_t, std::uint64_t>;
    static constexpr std::uint64_t any = ~std::uint64_t{}; // in the place of a tag

    struct Reader {
        ClipCursor cursor;
        std::uint64_t since = 0; // how many rules had been added before it
    };

    static std::array<Tags, 2> tags_of(const Rule& rule);
    template <class Visit>
    void each_rule(std::initializer_list<Tags> keys, Event event, Visit visit);
    void deliver(const Contact& contact, Event event);
    void deliver(std::uint64_t tag, const ClipEvent& event);

    Entities* entities_;
    std::map<RuleId, Rule> rules_; // ids count up
    std::map<RuleId, Rule> ended_;
    std::set<std::pair<Tags, RuleId>> by_tags_;
    std::set<std::pair<std::uintptr_t, RuleId>> by_owner_;
    std::map<std::uint64_t, Reader> readers_; // by tag
    std::vector<RuleId> candidates_;
    std::uint64_t added_ = 0;
};

} // namespace hooke
