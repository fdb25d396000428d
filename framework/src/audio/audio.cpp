#include <hooke/audio/audio.hpp>

#include "audio/mixer.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

Tone playable(Tone tone) {
    if (std::isnan(tone.volume) || std::isnan(tone.pitch) || std::isnan(tone.pan)) {
        throw Error{"a sound cannot have volume {}, pitch {} and pan {}; give numbers", tone.volume, tone.pitch,
                    tone.pan};
    }
    return {std::clamp(tone.volume, 0.0F, 1.0F), std::clamp(tone.pitch, 0.1F, 10.0F),
            std::clamp(tone.pan, -1.0F, 1.0F)};
}

} // namespace

struct SoundLoop::Voice {
    Voice(std::shared_ptr<Mixer> owner, std::size_t place) : mixer{std::move(owner)}, index{place} {}
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice() { mixer->voices().stop(index); }

    std::shared_ptr<Mixer> mixer;
    std::size_t index;
};

void SoundLoop::set(Tone tone) {
    tone = playable(tone);
    if (voice_) {
        voice_->mixer->voices().change(voice_->index, tone);
    }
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

void Audio::play(std::string_view file, Tone tone) {
    tone = playable(tone);
    using_file(file, [&] { mixer_->voices().start(mixer_->samples_of(file), tone, false); });
}

SoundLoop Audio::loop(std::string_view file, Tone tone) {
    tone = playable(tone);
    SoundLoop handle;
    using_file(file, [&] {
        if (const auto voice = mixer_->voices().start(mixer_->samples_of(file), tone, true)) {
            handle.voice_ = std::make_shared<SoundLoop::Voice>(mixer_, *voice);
        }
    });
    return handle;
}

void Audio::music(std::string_view file, float fade_seconds) {
    using_file(file, [&] { mixer_->change_music(file, fade_seconds); });
}

void Audio::stop_music(float fade_seconds) { mixer_->change_music({}, fade_seconds); }

void Audio::update() { mixer_->update(); }

} // namespace hooke
