#include <hooke/audio/audio.hpp>

#include "audio/mixer.hpp"
#include "audio/placement.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

SoundOptions playable(const SoundOptions& options) {
    const auto& [volume, pitch, pan, at, range] = options;
    if (std::isnan(volume) || std::isnan(pitch) || std::isnan(pan)) {
        throw Error{"a sound cannot have volume {}, pitch {} and pan {}; give numbers", volume, pitch, pan};
    }
    if (at && !is_finite(*at)) {
        throw Error{"a sound cannot be at ({}, {}); give finite numbers", at->x, at->y};
    }
    if (range && (std::isnan(*range) || *range <= 0.0F)) {
        throw Error{"a sound cannot have a range of {}; give more than zero, or none", *range};
    }
    return {std::clamp(volume, 0.0F, 1.0F), std::clamp(pitch, 0.1F, 10.0F), std::clamp(pan, -1.0F, 1.0F), at, range};
}

} // namespace

struct SoundLoop::Voice {
    Voice(std::shared_ptr<Mixer> owner, std::size_t place, const SoundOptions& first)
        : mixer{std::move(owner)}, index{place}, options{first} {}
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice() { mixer->soundscape().stop_loop(index); }

    std::shared_ptr<Mixer> mixer;
    std::size_t index;
    SoundOptions options;
};

void SoundLoop::set(const SoundOptions& options) {
    const SoundOptions checked = playable(options);
    if (voice_) {
        voice_->options = checked;
        voice_->mixer->soundscape().change_loop(voice_->index, checked);
    }
}

void SoundLoop::move_to(Vec2 place) {
    SoundOptions moved = voice_ ? voice_->options : SoundOptions{};
    moved.at = place;
    set(moved);
}

Audio::Audio(std::filesystem::path folder, Output output) : mixer_{std::make_shared<Mixer>(std::move(folder), output)} {
    set_settings({});
}

void Audio::set_settings(const AudioSettings& settings) {
    validate(settings);
    mixer_->voices().set_volume(settings.volume * settings.sounds);
    mixer_->set_music_volume(settings.volume * settings.music);
}

template <class Step>
void Audio::using_file(std::string_view file, const Step& step) {
    try {
        step();
    } catch (const Error& error) {
        if (!on_bad_file_) {
            throw;
        }
        on_bad_file_(mixer_->path_of(file), error);
    }
}

void Audio::preload(std::string_view file) {
    using_file(file, [&] { mixer_->samples_of(file); });
}

void Audio::play(std::string_view file, const SoundOptions& options) {
    const SoundOptions checked = playable(options);
    using_file(file, [&] { mixer_->soundscape().play(mixer_->samples_of(file), checked); });
}

SoundLoop Audio::loop(std::string_view file, const SoundOptions& options) {
    const SoundOptions checked = playable(options);
    SoundLoop handle;
    using_file(file, [&] {
        if (const auto voice = mixer_->soundscape().start_loop(mixer_->samples_of(file), checked)) {
            handle.voice_ = std::make_shared<SoundLoop::Voice>(mixer_, *voice, checked);
        }
    });
    return handle;
}

SoundOptions Audio::heard(const SoundOptions& options) const {
    return heard_by(mixer_->soundscape().listeners(), playable(options));
}

void Audio::listen(std::span<const Listener> listeners, std::size_t world) {
    mixer_->soundscape().listen(listeners, world);
}

void Audio::music(std::string_view file, float fade_seconds) {
    using_file(file, [&] { mixer_->change_music(file, fade_seconds); });
}

void Audio::stop_music(float fade_seconds) { mixer_->change_music({}, fade_seconds); }

void Audio::update() { mixer_->update(); }

} // namespace hooke
