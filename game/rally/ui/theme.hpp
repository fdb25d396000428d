#pragma once

#include <hooke/render/canvas.hpp>

#include <string_view>

/// The colours and the few shapes that the HUD and the menus are made of.
namespace dustline::theme {

inline constexpr auto tar = hooke::Color::rgb(0x1b1528);
inline constexpr auto steel = hooke::Color::rgb(0x5a5a87);
inline constexpr auto haze = hooke::Color::rgb(0xb3bdd4);
inline constexpr auto chalk = hooke::Color::rgb(0xf7f5ec);
inline constexpr auto sun = hooke::Color::rgb(0xffd34e);
inline constexpr auto ice = hooke::Color::rgb(0x9be7ff);
inline constexpr auto red = hooke::Color::rgb(0xe5484d);
inline constexpr auto blue = hooke::Color::rgb(0x3f8fe0);
inline constexpr auto green = hooke::Color::rgb(0x4fbf5a);
inline constexpr auto glass = tar.faded(0.85F);

inline constexpr hooke::Vec2 left{0.0F, 0.5F};
inline constexpr hooke::Vec2 center{0.5F, 0.5F};
inline constexpr hooke::Vec2 right{1.0F, 0.5F};

/// How a car is known.
struct Livery {
    std::string_view name;
    hooke::Color color;
};

/// The livery of the first car or the second.
constexpr Livery livery(int index) { return index == 0 ? Livery{"Red", red} : Livery{"Blue", blue}; }

/// Fills a rectangle that leans forwards.
void slab(hooke::Canvas& screen, const hooke::Rect& rect, hooke::Color color);

/// Ten slabs in a row, of which `share` are lit.
void meter(hooke::Canvas& screen, const hooke::Rect& rect, float share, hooke::Color color);

/// Text with a dark shadow.
void write(hooke::Canvas& screen, hooke::Vec2 position, std::string_view text, hooke::TextStyle style);

/// Large words about `position`, on a dark slab between stripes of `color`.
void headline(hooke::Canvas& screen, hooke::Vec2 position, std::string_view text, hooke::Color color,
              float scale = 3.0F);

} // namespace dustline::theme
