#include "scene/awake_rooms.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

constexpr float sleep_slack = 128.0F; // px beyond the distance of waking, so that pacing to and fro wakes a room once

// Along the axis where it is greater, since a view is a rectangle.
float gap_between(const Rect& area, Vec2 point) {
    const Vec2 gap = glm::max(area.min - point, point - area.max);
    return std::max({gap.x, gap.y, 0.0F});
}

} // namespace

bool AwakeRooms::contains(std::size_t room) const { return std::ranges::binary_search(awake_, room); }

std::optional<std::size_t> AwakeRooms::wake_next(std::span<const RoomTracker> trackers, bool entered_only) {
    std::optional<std::pair<float, std::size_t>> nearest;
    const auto consider = [&](float gap, std::size_t room) {
        if (!contains(room) && (!nearest || std::pair{gap, room} < *nearest)) {
            nearest = {gap, room};
        }
    };
    for (const RoomTracker& tracker : trackers) {
        consider(-1.0F, tracker.room());
        if (const std::optional<Vec2>& point = tracker.position(); point && !entered_only) {
            layout_->index().find(Rect{*point, *point}.grown(layout_->settings(tracker.room()).wake_distance), nearby_);
            for (const std::size_t room : nearby_) {
                consider(gap_between(layout_->index().bounds(room), *point), room);
            }
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    awake_.insert(std::ranges::lower_bound(awake_, nearest->second), nearest->second);
    return nearest->second;
}

std::optional<std::size_t> AwakeRooms::sleep_next(std::span<const RoomTracker> trackers) {
    const auto found = std::ranges::find_if(awake_, [&](std::size_t room) {
        return std::ranges::count(trackers, room, &RoomTracker::room) == 0 &&
               !keeps(trackers, layout_->index().bounds(room));
    });
    if (found == awake_.end()) {
        return std::nullopt;
    }
    const std::size_t room = *found;
    awake_.erase(found);
    return room;
}

bool AwakeRooms::keeps(std::span<const RoomTracker> trackers, const Rect& area) const {
    return std::ranges::any_of(trackers, [&](const RoomTracker& tracker) {
        return tracker.position() &&
               gap_between(area, *tracker.position()) <= layout_->settings(tracker.room()).wake_distance + sleep_slack;
    });
}

} // namespace hooke
