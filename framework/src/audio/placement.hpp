#pragma once

#include <hooke/audio/audio.hpp>

#include <span>

namespace hooke {

/// `options` without a place, and with the volume and pan that the place gives it.
///
/// It is as loud as the nearest listener hears it, and comes from where the listeners show it on the screen.
SoundOptions heard_by(std::span<const Listener> listeners, const SoundOptions& options);

} // namespace hooke
