#include "audio/soundscape.hpp"

#include "audio/placement.hpp"

namespace hooke {

Soundscape::Soundscape(Voices& voices) : voices_{&voices} {
    constexpr std::size_t usual_most_in_a_tick = 256;
    waiting_.reserve(usual_most_in_a_tick);
}

void Soundscape::play(const Sound& sound, const SoundOptions& options) {
    if (!options.at) {
        voices_->start(sound, options, false);
    } else if (!sound.frames.empty()) {
        waiting_.push_back({&sound, options});
    }
}

std::optional<std::size_t> Soundscape::start_loop(const Sound& sound, const SoundOptions& options) {
    const std::optional<std::size_t> voice = voices_->start(sound, heard_by({}, options), true);
    if (voice) {
        change_loop(*voice, options);
    }
    return voice;
}

void Soundscape::change_loop(std::size_t voice, const SoundOptions& options) {
    if (options.at) {
        loops_[voice].options = options;
    } else {
        loops_.erase(voice);
        voices_->change(voice, options);
    }
}

void Soundscape::stop_loop(std::size_t voice) {
    loops_.erase(voice);
    voices_->stop(voice);
}

void Soundscape::listen(std::span<const Listener> listeners, std::size_t world) {
    listeners_.assign(listeners.begin(), listeners.end());
    for (const auto& [sound, options] : waiting_) {
        if (const SoundOptions heard = heard_by(listeners, options); heard.volume > 0.0F) {
            voices_->start(*sound, heard, false);
        }
    }
    waiting_.clear();
    for (auto& [voice, loop] : loops_) {
        loop.world = loop.world.value_or(world);
        voices_->change(voice, heard_by(loop.world == world ? listeners : listeners.first(0), loop.options));
    }
}

} // namespace hooke
