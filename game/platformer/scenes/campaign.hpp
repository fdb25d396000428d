#pragma once

#include "platformer/scenes/course.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace coil {

/// The game's levels, in order.
inline constexpr std::array<std::string_view, 3> stages{"levels/hills.tmx", "levels/cave.tmx", "levels/tower.tmx"};

/// One of `stages`, to play.
Course stage_course(std::size_t stage);

/// The seconds of a stage's fastest finish; nothing if it has never been finished.
std::optional<float> best_time(const hooke::SavedData& saved, std::size_t stage);

/// Keeps `seconds` if they are the stage's best, and says whether they are.
bool record_time(hooke::SavedData& saved, std::size_t stage, float seconds);

/// Whether the stage before this one has been finished.
bool is_unlocked(const hooke::SavedData& saved, std::size_t stage);

/// The title that a stage's map gives itself.
std::string stage_title(hooke::Assets& assets, std::size_t stage);

} // namespace coil
