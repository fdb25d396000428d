#pragma once

#include "platformer/mechanics/pickups.hpp"

#include <hooke/scene/scene.hpp>

#include <string_view>

namespace coil {

/// How a run through a level is going.
struct Tally {
    float seconds = 0.0F;
    Count coins;
    Count gems;
    int deaths = 0;
};

/// Draws the coins and gems in one corner, and the time in the other.
void draw_tally(hooke::Canvas& screen, const hooke::SpriteSheet& items, const Tally& tally);

/// Draws a row of hearts at the top of the screen.
void draw_health(hooke::Canvas& screen, const hooke::SpriteSheet& items, int health, int full_health);

/// Draws a level's name, for the first few of its `seconds`.
void draw_banner(hooke::Canvas& screen, std::string_view title, float seconds, float scale = 3.0F);

} // namespace coil
