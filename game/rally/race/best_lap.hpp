#pragma once

#include <hooke/config/saved_data.hpp>

#include <optional>

namespace dustline {

/// The quickest lap that a player has ever driven, in seconds.
inline std::optional<float> best_lap(const hooke::SavedData& saved) {
    const float seconds = saved.get("best_lap", 0.0F);
    return seconds > 0.0F ? std::optional{seconds} : std::nullopt;
}

/// Keeps a lap if it is the quickest yet, and returns whether it was.
inline bool keep_if_best(hooke::SavedData& saved, float seconds) {
    if (const auto best = best_lap(saved); best && *best <= seconds) {
        return false;
    }
    saved.set("best_lap", seconds);
    saved.save();
    return true;
}

} // namespace dustline
