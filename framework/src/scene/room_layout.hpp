#pragma once

#include "scene/room_index.hpp"

#include <hooke/camera/walls.hpp>
#include <hooke/core/setting.hpp>
#include <hooke/scene/room_settings.hpp>

#include <memory>
#include <vector>

namespace hooke {

/// The shapes that a view stays inside in a room: its `camera_bounds`, or else its rectangle.
std::vector<Outline> camera_bounds_of(const Level& room);

/// Where a world's rooms lie, and how the view passes between them.
class RoomLayout {
public:
    /// Throws `Error` for a room's property that sets `[rooms]` wrongly.
    RoomLayout(const WorldMap& world, const RoomSettings& settings);

    const RoomIndex& index() const { return index_; }
    /// The room where play begins: the one with the object `start`, or else the first.
    std::size_t first_room() const { return first_room_; }

    /// Replaces the settings under the rooms' own.
    void set_settings(const RoomSettings& settings);
    /// A room's settings.
    const RoomSettings& settings(std::size_t room) const { return rooms_[room].settings; }
    /// Whether a room is one area with those like it.
    bool flows(std::size_t room) const { return settings(room).passing == RoomSettings::Passing::flow; }
    /// What confines a view in a room, besides the world's walls. Null if all the rooms flow.
    std::shared_ptr<const Walls> walls(std::size_t room);

private:
    struct Entry {
        std::vector<Outline> bounds;
        Overrides own;
        RoomSettings settings;
        std::shared_ptr<Walls> walls; // made when first needed
    };

    void apply(const RoomSettings& settings);

    RoomIndex index_;
    std::size_t first_room_ = 0;
    RoomSettings shared_;
    std::vector<Entry> rooms_;
    std::shared_ptr<Walls> flowing_; // round all the rooms that flow
};

} // namespace hooke
