#include "rally/race/track.hpp"

#include <hooke/core/error.hpp>

namespace dustline {

Track Track::of(const hooke::Level& level) {
    const std::vector<hooke::Outline> lines = level.shapes("racing_line");
    if (lines.size() != 1 || !lines.front().closed || lines.front().length() == 0.0F) {
        throw hooke::Error{"{}: a track needs one polygon of class racing_line; draw it along the middle of the road",
                           level.file.string()};
    }
    return Track{lines.front()};
}

} // namespace dustline
