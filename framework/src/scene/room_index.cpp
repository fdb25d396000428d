#include "scene/room_index.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {

RoomIndex::RoomIndex(const WorldMap& world) {
    for (const Room& room : world.rooms) {
        cell_ = glm::max(cell_, bounds_.emplace_back(room.bounds()).size());
    }
    for (std::size_t room = 0; room < size(); ++room) {
        filed_.emplace_back(key_at(bounds_[room].min), room);
    }
    std::ranges::sort(filed_);
}

RoomIndex::Key RoomIndex::key_at(Vec2 point) const {
    const auto whole = [](float cells) {
        return static_cast<int>(std::fmin(std::fmax(std::floor(cells), -world_limit), world_limit));
    };
    return {whole(point.y / cell_.y), whole(point.x / cell_.x)};
}

template <class Visit>
void RoomIndex::visit(const Rect& area, Visit visit_room) const {
    const Key first = key_at(area.min - cell_);
    const Key last = key_at(area.max);
    const auto from = [this](Key key) { return std::ranges::lower_bound(filed_, std::pair{key, std::size_t{0}}); };
    for (auto entry = from(first); entry != filed_.end() && entry->first <= last;) {
        const auto [row, column] = entry->first;
        if (column < first.second || column > last.second) {
            entry = from({column < first.second ? row : row + 1, first.second});
            continue;
        }
        if (bounds_[entry->second].overlaps(area)) {
            visit_room(entry->second);
        }
        ++entry;
    }
}

std::optional<std::size_t> RoomIndex::at(Vec2 point) const {
    const auto rank = [this](std::size_t room) {
        return std::pair{bounds_[room].size().x * bounds_[room].size().y, room};
    };
    std::optional<std::size_t> found;
    visit({point, point}, [&](std::size_t room) {
        if (point.x < bounds_[room].max.x && point.y < bounds_[room].max.y && (!found || rank(room) < rank(*found))) {
            found = room;
        }
    });
    return found;
}

void RoomIndex::find(const Rect& area, std::vector<std::size_t>& rooms) const {
    rooms.clear();
    visit(area, [&rooms](std::size_t room) { rooms.push_back(room); });
    std::ranges::sort(rooms);
}

} // namespace hooke
