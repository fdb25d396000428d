#pragma once

#include <hooke/level/world_map.hpp>

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// Warns, once, of a kind that the game asks for where there is none, but one with nearly that name.
///
/// A kind that is like no other is let be, since this level may just lack it, or it may be spawned later.
class KindCheck {
public:
    /// Notes the classes of a world.
    void learn(const WorldMap& world);
    /// Notes that the function `call` was given `kind`.
    void ask(std::string_view call, std::string_view kind);
    /// Prints the warnings that are new. `spawned` lists the kinds that entities have had, and only ever grows.
    void review(const std::deque<std::string>& spawned);

private:
    struct Known {
        std::string kind;
        bool spawned = false;
    };
    struct Question {
        std::string_view call;
        std::size_t compared = 0; // how many of `known_`
        bool settled = false;
    };

    const Known* meant_by(std::string_view kind, std::size_t first) const;

    std::vector<Known> known_{{"solid", true}, {"one_way", true}};
    std::size_t spawned_seen_ = 0;
    std::map<std::string, Question, std::less<>> asked_;
};

/// A class as the world spells it: in lower case, if that is LDtk's.
std::string spelling_in(const WorldMap& world, std::string_view kind);

/// Warns if `spawn_each` can find no object of a class because that is painted in a tile layer instead.
void warn_if_only_painted(const WorldMap& world, std::string_view kind);

} // namespace hooke
