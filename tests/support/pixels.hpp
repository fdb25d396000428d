#pragma once

#include <hooke/core/rect.hpp>
#include <hooke/render/picture.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <ostream>

namespace hooke {

inline void PrintTo(const Color& color, std::ostream* out) {
    *out << "rgba(" << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

inline void PrintTo(const Picture& picture, std::ostream* out) {
    *out << "a picture of " << picture.size().x << " x " << picture.size().y;
}

namespace test {

inline constexpr Color black = Color::rgb(0x000000);
inline constexpr Color white = Color::rgb(0xFFFFFF);
inline constexpr Color red = Color::rgb(0xFF0000);
inline constexpr Color green = Color::rgb(0x00FF00);
inline constexpr Color blue = Color::rgb(0x0000FF);
inline constexpr Color magenta = Color::rgb(0xFF00FF);

/// Matches a colour whose parts are each within `tolerance` of those of `expected`.
inline auto is_color(Color expected, int tolerance = 1) {
    const auto near = [tolerance](int part) {
        return testing::AllOf(testing::Ge(part - tolerance), testing::Le(part + tolerance));
    };
    return testing::FieldsAre(near(expected.r), near(expected.g), near(expected.b), near(expected.a));
}

/// How many pixels have this colour.
inline long count_of(const Picture& picture, Color color) { return std::ranges::count(picture.pixels(), color); }

/// The smallest rectangle that holds every pixel of this colour.
inline Rect extent_of(const Picture& picture, Color color) {
    Rect extent{Vec2{picture.size()}, {}};
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            if (picture[{x, y}] == color) {
                extent = extent.joined(Rect::at(Vec2{x, y}, {1.0F, 1.0F}));
            }
        }
    }
    return extent;
}

} // namespace test
} // namespace hooke
