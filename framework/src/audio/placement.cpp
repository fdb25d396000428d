#include "audio/placement.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float full_volume_share = 0.25F; // of the range
constexpr float widest_pan = 0.8F;         // a sound in one ear alone is tiring in headphones

// From -1 at the left of the whole screen to 1 at its right.
float side_of_screen(const Listener& listener, Vec2 offset) {
    const float across = std::clamp(0.5F + rotated(offset, -listener.angle).x / listener.size.x, 0.0F, 1.0F);
    return 2.0F * glm::mix(listener.viewport.min.x, listener.viewport.max.x, across) - 1.0F;
}

} // namespace

SoundOptions heard_by(std::span<const Listener> listeners, const SoundOptions& options) {
    if (!options.at) {
        return options;
    }
    float loudest = 0.0F;
    float sides = 0.0F;
    float weights = 0.0F;
    for (const Listener& listener : listeners) {
        const Vec2 offset = *options.at - listener.position;
        const float range = options.range.value_or(glm::length(listener.size));
        if (const float share = glm::length(offset) / range; share < 1.0F) {
            const float gain = 1.0F - glm::smoothstep(full_volume_share, 1.0F, share);
            loudest = std::max(loudest, gain);
            sides += gain * side_of_screen(listener, offset);
            weights += gain;
        }
    }
    const float pan = weights > 0.0F ? widest_pan * sides / weights : 0.0F;
    return {
        .volume = options.volume * loudest, .pitch = options.pitch, .pan = std::clamp(options.pan + pan, -1.0F, 1.0F)};
}

} // namespace hooke
