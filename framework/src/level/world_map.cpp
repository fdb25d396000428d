#include "level/find_object.hpp"
#include "level/limits.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/world_map.hpp>

#include <algorithm>

namespace hooke {

Rect WorldMap::bounds() const {
    Rect all = rooms.front().bounds();
    for (const Room& one : rooms) {
        all = all.joined(one.bounds());
    }
    return all;
}

const Room& WorldMap::room(std::string_view name) const {
    for (const auto key : {&Room::uid, &Room::name}) {
        if (const auto found = std::ranges::find(rooms, name, key); found != rooms.end()) {
            return *found;
        }
    }
    std::vector<std::string> names;
    std::ranges::transform(rooms, std::back_inserter(names), &Room::name);
    throw Error{R"({}: it has no room "{}"; {})", file.string(), name, suggest(name, names)};
}

const Room& WorldMap::room_of(int object_id) const {
    const auto index = static_cast<std::size_t>(is_lone_map() ? 0 : object_id / ids_per_room);
    if (index >= rooms.size()) {
        throw Error{"{}: it has no object with the id {}; was it deleted?", file.string(), object_id};
    }
    return rooms[index];
}

std::vector<const Object*> WorldMap::objects(std::string_view kind) const {
    std::vector<const Object*> found;
    for (const Room& one : rooms) {
        std::ranges::copy(one.objects(kind), std::back_inserter(found));
    }
    return found;
}

const Object* WorldMap::find(std::string_view name) const {
    ObjectSearch search{name};
    for (const Room& one : rooms) {
        search.look_in(one);
    }
    return search.best();
}

Level WorldMap::merged() const {
    std::vector<const Room*> lowest_first;
    lowest_first.reserve(rooms.size());
    for (const Room& one : rooms) {
        lowest_first.push_back(&one);
    }
    std::ranges::stable_sort(lowest_first, {}, &Room::depth);
    Level all = static_cast<const Level&>(rooms.front());
    all.file = file;
    all.files = files;
    all.warnings = warnings;
    all.layers.clear();
    for (const Room* one : lowest_first) {
        for (const Layer& layer : one->layers) {
            Layer& copy = all.layers.emplace_back(layer);
            copy.parallax_origin += one->parallax_origin - all.parallax_origin;
            if (!copy.clip && (copy.repeat_x || copy.repeat_y)) { // or it would cover the other rooms
                copy.clip = one->area;
            }
        }
        if (all.area) {
            all.area = all.area->joined(one->bounds());
        }
    }
    return all;
}

} // namespace hooke
