#include <hooke/core/fields.hpp>
#include <hooke/scene/room_settings.hpp>

#include <array>
#include <string_view>

namespace hooke {

void RoomSettings::declare(Fields& fields) {
    static constexpr std::array<std::string_view, 3> passings{"flow", "slide", "cut"};
    fields.add("rooms.passing", passing, passings, "How the view gets from one room of a world to the next.");
    fields.add("rooms.slide_time", slide_time, {0, 10, "s"}, "How long a slide takes.");
    fields.add("rooms.freeze", freeze, "Play stands still during a slide.");
    fields.add("rooms.wake_distance", wake_distance, {0, 100000, "px"},
               "A room wakes when a camera's target comes this near to it.");
}

} // namespace hooke
