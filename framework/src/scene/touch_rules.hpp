#pragma once

#include "scene/entities.hpp"

#include <hooke/scene/touch.hpp>

#include <list>

namespace hooke {

/// Hands a physics step's contacts to the handlers that asked for them.
class TouchRules {
public:
    /// One call of `on_enter` or `on_leave`.
    struct Rule {
        bool on_enter = true;
        Who self;
        Who other;
        TouchHandler handler;
    };

    /// Adds a rule. Throws `Error` if it names an entity that could never touch anything.
    void add(Rule rule, const Entities& entities);
    /// Calls the handlers for the last step's contacts, then drops the rules of entities that have gone.
    void deliver(const Entities& entities);

private:
    std::list<Rule> rules_; // a list, since a handler may add to it
};

} // namespace hooke
