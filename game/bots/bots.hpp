#pragma once

#include <hooke/app/game.hpp>

namespace bots {

/// Plays the platformer's level to its results, unhurt and with every gem. Throws `hooke::Error` if it cannot.
void play_level(hooke::Game& game);

/// Plays The Works from its start to its results, unhurt and through every room. Throws `hooke::Error` if it cannot.
void play_chapter(hooke::Game& game);

/// Drives the rally's red car to the race's results. Throws `hooke::Error` if it cannot.
void drive_race(hooke::Game& game);

} // namespace bots
