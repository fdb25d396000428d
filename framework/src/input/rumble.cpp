#include <hooke/input/rumble.hpp>

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>

namespace hooke {

Rumble::Rumble(int players) : players_{players} {
    constexpr std::size_t usual_most_effects = 64;
    running_.reserve(usual_most_effects);
}

void Rumble::play(const RumbleEffect& effect) {
    if (std::isnan(effect.strength) || std::isnan(effect.sharpness) || !std::isfinite(effect.seconds)) {
        throw Error{"a rumble cannot have strength {} and sharpness {} for {} s; give finite numbers", effect.strength,
                    effect.sharpness, effect.seconds};
    }
    if (const int player = effect.player.value_or(0); player < 0 || player >= players_) {
        throw Error{"there is no player {} to rumble; they count from 0, and Controls::players is {}", player,
                    players_};
    }
    if (effect.seconds > 0.0F) {
        running_.push_back(effect);
    }
}

Motors Rumble::motors(int player) const {
    Motors speeds;
    for (const RumbleEffect& effect : running_) {
        if (effect.player.value_or(player) == player) {
            const auto speed = [&](float share) {
                return std::clamp(effect.strength, 0.0F, 1.0F) * std::clamp(2.0F * share, 0.0F, 1.0F);
            };
            speeds = {std::max(speeds.heavy, speed(1.0F - effect.sharpness)),
                      std::max(speeds.light, speed(effect.sharpness))};
        }
    }
    return speeds;
}

void Rumble::advance(float dt) {
    time_ += dt;
    for (RumbleEffect& effect : running_) {
        effect.seconds -= dt;
    }
    std::erase_if(running_, [dt](const RumbleEffect& effect) { return effect.seconds < dt / 2.0F; });
}

} // namespace hooke
