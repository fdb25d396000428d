#pragma once

#include "scene/entities.hpp"

#include <hooke/scene/touch.hpp>

#include <list>

namespace hooke {

/// Hands a physics step's contacts to the handlers that asked for them.
class TouchRules {
public:
    /// What a rule waits for.
    enum class Event { enter, leave, crush };

    /// The function of `Scene` that adds such a rule.
    static std::string_view call_for(Event event);

    /// One call of `on_enter`, `on_leave` or `on_crush`.
    struct Rule {
        Event event = Event::enter;
        Selector self;
        std::optional<Selector> other; ///< Without one, anything.
        TouchHandler handler;
    };

    /// Adds a rule. Throws `Error` if it names an entity that could never touch anything.
    void add(Rule rule, const Entities& entities);
    /// Calls the handlers for the last step's contacts, then drops the rules of entities that have gone.
    void deliver(const Entities& entities);

private:
    void deliver(const Contact& contact, Event event, const Entities& entities);

    std::list<Rule> rules_; // a list, since a handler may add to it
};

} // namespace hooke
