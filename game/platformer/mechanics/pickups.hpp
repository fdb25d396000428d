#pragma once

#include "platformer/hero/hero.hpp"

#include <set>
#include <string>

namespace coil {

/// How many of something the hero has found.
struct Count {
    int found = 0;
    int total = 0;
};

/// A level's coins and gems.
class Pickups {
public:
    using Uids = std::set<std::string, std::less<>>;

    /// Leaves out those in `taken`, if that is given, and adds to it.
    Pickups(hooke::Scene& scene, const Hero& hero, Uids* taken = nullptr);

    Count coins() const { return coins_; }
    Count gems() const { return gems_; }

private:
    Count scatter(std::string_view kind);
    bool is_taken(const hooke::Object& object) const { return taken_ != nullptr && taken_->contains(object.uid); }
    void collect(const hooke::Entity& pickup);

    hooke::Scene& scene_;
    Uids* taken_;
    Count coins_ = scatter("coin");
    Count gems_ = scatter("gem");
    double last_coin_time_ = 0.0;
    int streak_ = 0;
};

} // namespace coil
