#pragma once

#include <hooke/scene/scene.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace coil {

/// The game's levels, in order.
inline constexpr std::array<std::string_view, 3> stages{"levels/hills.tmx", "levels/cave.tmx", "levels/tower.tmx"};

/// The Works comes after them. It is a world of rooms with saved games of its own, and is never locked.
inline constexpr std::size_t works_stage = stages.size();

/// Fades from `scene` to a stage.
void go_to_stage(hooke::Scene& scene, std::size_t stage);

/// The seconds of a stage's fastest finish; nothing if it has never been finished.
std::optional<float> best_time(const hooke::SavedData& saved, std::size_t stage);

/// Keeps `seconds` if they are the stage's best, and says whether they are.
bool record_time(hooke::SavedData& saved, std::size_t stage, float seconds);

/// Whether the stage before this one has been finished.
bool is_unlocked(const hooke::SavedData& saved, std::size_t stage);

/// The title of a stage. A level's map gives its own.
std::string stage_title(hooke::Assets& assets, std::size_t stage);

} // namespace coil
