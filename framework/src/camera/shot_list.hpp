#pragma once

#include <hooke/camera/shot.hpp>

#include "camera/blend.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace hooke {

/// A camera's shots, and which of them is live.
class ShotList {
public:
    /// Adds a shot, or replaces the one with its id. Throws `Error` for a bad id, pose or blend time.
    void add(Shot shot);
    /// Switches a shot on or off. Throws `Error` for an unknown id.
    void set_active(std::string_view id, bool active);
    /// Takes a shot away. Throws `Error` for an unknown id.
    void remove(std::string_view id);

    /// The active shot of the highest priority, or null.
    const Shot* live() const;
    /// How to blend, if the live shot has changed since the last call.
    std::optional<Transition> update();

private:
    struct Entry {
        Shot shot;
        unsigned serial;    // new whenever the shot is replaced
        unsigned activated; // orders those of one priority
    };

    const Entry* live_entry() const;
    std::vector<Entry>::iterator find(std::string_view id);

    std::vector<Entry> entries_;
    unsigned counter_ = 0;
    unsigned live_serial_ = 0; // zero for none
    Transition way_back_;      // from the live shot to plain following
};

} // namespace hooke
