#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace hooke {

/// No picture may be wider or taller than this many pixels.
inline constexpr int picture_side_limit = 65536;

/// No picture may have more pixels than this: 8,192 x 8,192.
inline constexpr std::size_t picture_area_limit = std::size_t{1} << 26U;

/// Pixels in memory, with straight alpha.
class Picture {
public:
    /// No pixels.
    Picture() = default;
    /// A picture of one colour. Throws `Error` for a size that is negative or past the limits.
    explicit Picture(Int2 size, Color fill = {0, 0, 0, 0});

    /// Width and height.
    Int2 size() const { return size_; }
    /// The pixel at `point`, which must be inside. The rest of its row follows it, and then the rows below.
    Color& operator[](Int2 point) { return pixels_[index(point)]; }
    /// The pixel at `point`, which must be inside.
    const Color& operator[](Int2 point) const { return pixels_[index(point)]; }
    /// Every pixel, row by row.
    const std::vector<Color>& pixels() const { return pixels_; }

    bool operator==(const Picture&) const = default;

private:
    std::size_t index(Int2 point) const {
        return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size_.x) +
               static_cast<std::size_t>(point.x);
    }

    Int2 size_{};
    std::vector<Color> pixels_;
};

/// Throws `Error` for a size that is negative or past the limits. The message starts with `subject`.
void require_picture_size(Int2 size, std::string_view subject);

} // namespace hooke
