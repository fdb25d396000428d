#pragma once

#include <hooke/render/canvas.hpp>

#include <string_view>

/// The colours and the few shapes that the HUD and the menus are made of.
namespace coil::theme {

inline constexpr auto ink = hooke::Color::rgb(0x1b1528);
inline constexpr auto night = hooke::Color::rgb(0x2b2545);
inline constexpr auto slate = hooke::Color::rgb(0x5a5a87);
inline constexpr auto mist = hooke::Color::rgb(0xb3bdd4);
inline constexpr auto paper = hooke::Color::rgb(0xf7f5ec);
inline constexpr auto gold = hooke::Color::rgb(0xffd34e);
inline constexpr auto brass = hooke::Color::rgb(0xc0874f);
inline constexpr auto ember = hooke::Color::rgb(0xc93a45);
inline constexpr auto mint = hooke::Color::rgb(0x5ed6bd);

inline constexpr hooke::Vec2 left{0.0F, 0.5F};
inline constexpr hooke::Vec2 center{0.5F, 0.5F};
inline constexpr hooke::Vec2 right{1.0F, 0.5F};

/// Fills a rectangle, less its four corner pixels.
void plate(hooke::Canvas& screen, const hooke::Rect& rect, hooke::Color color);

/// A dark panel in a riveted brass frame.
void panel(hooke::Canvas& screen, const hooke::Rect& rect);

/// Text with a dark rim, which can be read over anything.
void label(hooke::Canvas& screen, hooke::Vec2 position, std::string_view text, const hooke::TextStyle& style);

/// Large gold letters about `position`.
void heading(hooke::Canvas& screen, hooke::Vec2 position, std::string_view text, float scale = 3.0F);

/// One frame of a clip.
void icon(hooke::Canvas& screen, const hooke::SpriteSheet& sheet, std::string_view clip, hooke::Vec2 position,
          double seconds = 0.0, hooke::Color tint = {});

} // namespace coil::theme
