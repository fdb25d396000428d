#include "level/references.hpp"

#include "level/limits.hpp"

#include <hooke/core/error.hpp>

#include <charconv>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hooke {
namespace {

using IdsByName = std::unordered_map<std::string, int>;

void renumber(Room& room, int first_id, IdsByName& ids) {
    for (Layer& layer : room.layers) {
        for (Object& object : layer.objects) {
            if (object.id >= ids_per_room) {
                throw Error{"{}: this object's id is {}, and in a world the limit is {}", object.source.text(),
                            object.id, ids_per_room - 1};
            }
            const int own_id = std::exchange(object.id, first_id + object.id);
            ids.insert_or_assign(object.uid, object.id);
            ids.try_emplace(fmt::format("{}:{}", room.name, own_id), object.id);
            if (!object.name.empty()) {
                ids.try_emplace(fmt::format("{}:{}", room.name, object.name), object.id);
                ids.try_emplace(fmt::format("{}:{}", room.uid, object.name), object.id);
            }
        }
    }
}

void set_targets(Properties& properties, int first_id, const IdsByName& ids) {
    std::vector<Property> linked{properties.begin(), properties.end()};
    for (Property& property : linked) {
        const std::string& text = property.value;
        int own_id = 0;
        const bool is_whole =
            std::from_chars(text.data(), text.data() + text.size(), own_id).ptr == text.data() + text.size();
        if (is_whole && own_id > 0 && own_id < ids_per_room) {
            property.target = first_id + own_id;
        } else if (const auto found = ids.find(text); found != ids.end()) {
            property.target = found->second;
        }
    }
    properties = Properties{std::move(linked)};
}

} // namespace

void link_objects(WorldMap& world) {
    IdsByName ids;
    for (std::size_t index = 0; index < world.rooms.size(); ++index) {
        renumber(world.rooms[index], static_cast<int>(index) * ids_per_room, ids);
    }
    for (std::size_t index = 0; index < world.rooms.size(); ++index) {
        const int first_id = static_cast<int>(index) * ids_per_room;
        set_targets(world.rooms[index].properties, first_id, ids);
        for (Layer& layer : world.rooms[index].layers) {
            set_targets(layer.properties, first_id, ids);
            for (Object& object : layer.objects) {
                set_targets(object.properties, first_id, ids);
            }
        }
    }
}

} // namespace hooke
