#pragma once

#include "level/ldtk/json.hpp"

#include <map>
#include <string_view>

namespace hooke::ldtk {

/// A project's definitions of one sort, by uid.
class Definitions {
public:
    /// `what` names the sort in messages.
    Definitions(const Json& list, std::string_view what) : what_{what} {
        for (const Json definition : list.items()) {
            definition.spend(2 * sizeof definition);
            by_uid_.try_emplace(definition["uid"].uid(), definition);
        }
    }

    /// The definition that `uid` names. Throws `Error` if there is none.
    const Json& of(const Json& uid) const {
        const auto found = by_uid_.find(uid.uid());
        if (found == by_uid_.end()) {
            uid.fail("the project defines no {} with the uid {}; save it again from LDtk", what_, uid.uid());
        }
        return found->second;
    }

private:
    std::string_view what_;
    std::map<int, Json> by_uid_;
};

} // namespace hooke::ldtk
