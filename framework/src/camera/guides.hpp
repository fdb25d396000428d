#pragma once

#include <hooke/camera/framing.hpp>
#include <hooke/camera/rail.hpp>

#include <deque>
#include <list>
#include <optional>
#include <string_view>
#include <vector>

namespace hooke {

/// The rails and attractors of a level.
struct Guides {
    std::deque<Rail> rails; ///< A deque, since games keep references to them.
    std::vector<Attractor> attractors;
    std::list<std::deque<Rail>> cleared_rails; ///< Kept for the same reason.

    /// Takes every rail and attractor out of effect.
    void clear();
    /// The first rail with this name. Throws `Error` if there is none.
    Rail& rail(std::string_view name);
    /// Moves the scrolls on, and returns the one that has the view, or null.
    const Rail* advance(std::optional<Vec2> target, float dt);
    /// Applies the nearest rail that the target can ride, then the attractors.
    void frame(Framing& framing) const;
};

} // namespace hooke
