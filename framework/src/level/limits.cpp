#include "level/limits.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <algorithm>

namespace hooke {

void Budget::refuse(const Source& source, std::string_view mend) const {
    throw Error{"{}: the {} is too large: reading it would pass the limit of {} MB; {}", source.text(),
                megabytes_ == for_map ? "level" : "world", megabytes_, mend};
}

std::size_t weight(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof property + property.name.size() + property.value.size();
    }
    return bytes;
}

void require_in_world(const Source& source, std::string_view what, const Rect& area, float scale) {
    // Collision is worked out at the map's own scale, so both must fit.
    const Rect world = Rect{}.grown(world_limit * std::min(scale, 1.0F));
    if (!world.contains(area.min) || !world.contains(area.max)) {
        throw Error{"{}: this {} reaches further than {} px from the origin, which is the limit", source.text(), what,
                    world_limit};
    }
}

} // namespace hooke
