#pragma once

#include "scene/room_tracker.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// Which rooms are awake: those that a camera's target is in or near.
class AwakeRooms {
public:
    /// The first room is awake. It borrows the layout.
    explicit AwakeRooms(const RoomLayout& layout) : layout_{&layout}, awake_{layout.first_room()} {}

    /// Those that are, in order.
    const std::vector<std::size_t>& list() const { return awake_; }
    bool contains(std::size_t room) const;

    /// Wakes the nearest sleeping room that a target is in or, unless `entered_only`, near; nothing if there is none.
    std::optional<std::size_t> wake_next(std::span<const RoomTracker> trackers, bool entered_only);
    /// Puts a room to sleep that every target is well away from; nothing if there is none.
    std::optional<std::size_t> sleep_next(std::span<const RoomTracker> trackers);
    /// Whether a target is near enough to `area` to keep it awake.
    bool keeps(std::span<const RoomTracker> trackers, const Rect& area) const;

private:
    const RoomLayout* layout_;
    std::vector<std::size_t> awake_;
    std::vector<std::size_t> nearby_;
};

} // namespace hooke
