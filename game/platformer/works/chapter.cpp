#include "platformer/works/chapter.hpp"

#include <algorithm>
#include <iterator>

namespace coil::works {

const hooke::Object& Chapter::linked(const hooke::Object& owner, std::string_view property) const {
    const auto id = owner.properties.object(property);
    if (!id) {
        throw hooke::Error{R"({}: this {} needs an object property "{}")", owner.source.text(), owner.kind, property};
    }
    return scene.world_map().object(*id);
}

std::vector<const hooke::Object*> objects_in(const hooke::WorldMap& world, std::string_view kind) {
    std::vector<const hooke::Object*> objects;
    for (const hooke::Room& room : world.rooms) {
        std::ranges::copy(room.objects(kind), std::back_inserter(objects));
    }
    return objects;
}

} // namespace coil::works
