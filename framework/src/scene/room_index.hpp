#pragma once

#include <hooke/level/world_map.hpp>

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace hooke {

/// The index of one of a world's rooms.
inline std::size_t index_of(const Room& room, const WorldMap& world) {
    return static_cast<std::size_t>(&room - world.rooms.data());
}

/// Finds a world's rooms by place, at a cost that does not grow with their number. Rooms are known by their index.
class RoomIndex {
public:
    explicit RoomIndex(const WorldMap& world);

    /// The number of rooms.
    std::size_t size() const { return bounds_.size(); }
    /// A room's rectangle.
    const Rect& bounds(std::size_t room) const { return bounds_[room]; }
    /// The smallest room that holds a point. A border belongs to the room right of it or below it.
    std::optional<std::size_t> at(Vec2 point) const;
    /// Fills `rooms` with those that touch `area`, in order.
    void find(const Rect& area, std::vector<std::size_t>& rooms) const;

private:
    using Key = std::pair<int, int>; // the row and column of a grid whose cells are as large as any room

    Key key_at(Vec2 point) const;
    template <class Visit>
    void visit(const Rect& area, Visit visit_room) const;

    std::vector<Rect> bounds_;
    Vec2 cell_{1.0F};
    std::vector<std::pair<Key, std::size_t>> filed_; // each room under its top left corner, sorted
};

} // namespace hooke
