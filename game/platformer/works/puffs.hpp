#pragma once

#include <hooke/scene/burst.hpp>

/// The chapter's own particles.
namespace coil::works::puffs {

inline constexpr std::string_view sheet = "sprites/works/puffs.aseprite";

inline constexpr hooke::Burst hit{
    .sprite = sheet, .clip = "hit", .count = 1, .life = 0.16F, .speed = 0, .variety = 0, .fades = false};

inline constexpr hooke::Burst blast{
    .sprite = sheet, .clip = "blast", .count = 1, .life = 0.4F, .speed = 0, .variety = 0, .fades = false};

inline constexpr hooke::Burst steam{
    .sprite = sheet, .clip = "steam", .count = 2, .life = 0.6F, .speed = 70, .spread = 50, .drag = 2};

inline constexpr hooke::Burst sparks{.count = 9,
                                     .life = 0.4F,
                                     .speed = 170,
                                     .gravity = {0, 500},
                                     .color = hooke::Color::rgb(0xffd34e),
                                     .blend = hooke::Blend::add};

inline constexpr hooke::Burst splinters{.count = 7,
                                        .life = 0.6F,
                                        .speed = 150,
                                        .spread = 200,
                                        .radius = 6,
                                        .gravity = {0, 700},
                                        .size = 1.5F,
                                        .color = hooke::Color::rgb(0xc0874f)};

} // namespace coil::works::puffs
