#pragma once

#include <hooke/core/color.hpp>

/// The colour of each thing that the overlay and the panel show.
namespace hooke::palette {

inline constexpr Color target = Color::rgb(0xFFC145);
inline constexpr Color camera = Color::rgb(0x4FD1FF);
inline constexpr Color goal = Color::rgb(0xFFFFFF);
inline constexpr Color plan = Color::rgb(0xA8FF9E);
inline constexpr Color look_ahead = Color::rgb(0xFF8A3D);
inline constexpr Color dead_zone = Color::rgb(0xF4F06B);
inline constexpr Color hard_zone = Color::rgb(0xFF7AC8);
inline constexpr Color ray = Color::rgb(0xB8C4D6);
inline constexpr Color wall = Color::rgb(0xFF4655);
inline constexpr Color zone = Color::rgb(0xB18CFF);
inline constexpr Color rail = Color::rgb(0x5C8DFF);
inline constexpr Color attractor = Color::rgb(0x3DE8C9);
inline constexpr Color body = Color::rgb(0x6BE675);
inline constexpr Color sensor = Color::rgb(0xC9A36B);

inline constexpr Color background = Color::rgb(0x14171F);

} // namespace hooke::palette
