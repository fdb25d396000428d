#include <hooke/core/error.hpp>
#include <hooke/core/picture.hpp>

#include <algorithm>
#include <cstdint>

namespace hooke {

Picture::Picture(Int2 size, Color fill) : size_{size} {
    require_picture_size(size, "a picture");
    pixels_.resize(index({0, size.y}), fill);
}

void require_picture_size(Int2 size, std::string_view subject) {
    if (std::min(size.x, size.y) < 0 || std::max(size.x, size.y) > picture_side_limit ||
        static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y) > picture_area_limit) {
        throw Error{"{} of {} x {} pixels is past the limit of {} a side and {} in all; make it smaller or cut it up",
                    subject,
                    size.x,
                    size.y,
                    picture_side_limit,
                    picture_area_limit};
    }
}

} // namespace hooke
