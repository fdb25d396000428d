#pragma once

#include <hooke/scene/burst.hpp>

/// The game's particles.
namespace coil::effects {

inline constexpr std::string_view sheet = "sprites/effects.tsx";

inline constexpr hooke::Burst footstep{
    .sprite = sheet, .clip = "dust", .count = 1, .life = 0.3F, .speed = 14, .spread = 60, .size = 0.6F};

inline constexpr hooke::Burst dust{
    .sprite = sheet, .clip = "dust", .count = 5, .life = 0.35F, .speed = 70, .spread = 190, .drag = 6, .size = 0.8F};

inline constexpr hooke::Burst sparkles{
    .sprite = sheet, .clip = "sparkle", .count = 5, .life = 0.4F, .speed = 70, .drag = 4, .fades = false};

inline constexpr hooke::Burst fireworks{
    .sprite = sheet, .clip = "sparkle", .count = 22, .life = 0.9F, .speed = 190, .gravity = {0, 90}, .drag = 3};

inline constexpr hooke::Burst debris{
    .sprite = sheet, .clip = "debris", .count = 9, .life = 0.7F, .speed = 210, .spread = 130, .gravity = {0, 700}};

inline constexpr hooke::Burst ring{
    .sprite = "sprites/works/puffs.aseprite", .clip = "ring", .count = 1, .life = 0.25F, .speed = 0, .variety = 0};

} // namespace coil::effects
