#include "audio/mixer.hpp"

#include <hooke/core/error.hpp>

#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr float longest_fade = 600.0F; // s

} // namespace

Mixer::Mixer(std::filesystem::path folder, Audio::Output output)
    : folder_{std::move(folder)}, wants_device_{output == Audio::Output::device} {}

Mixer::~Mixer() {
    if (device_) {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_HaltMusic(); // or freeing it would wait for a fade
    }
}

// A silent game decodes too, so that it refuses the files that others would.
const Sound& Mixer::samples_of(std::string_view file) {
    auto found = sounds_.find(file);
    if (found == sounds_.end()) {
        Sound sound = load_sound(folder_ / file);
        found = sounds_.emplace(file, has_device() ? std::move(sound) : Sound{}).first;
    }
    return found->second;
}

void Mixer::change_music(std::string_view file, float fade_seconds) {
    if (file == music_file_) {
        return;
    }
    next_music_ = file.empty() ? MusicStream{} : music_of(file);
    music_file_ = file;
    fade_milliseconds_ = static_cast<int>(1000.0F * std::fmin(std::fmax(fade_seconds, 0.0F), longest_fade));
    if (device_) {
        Mix_FadeOutMusic(fade_milliseconds_);
        update();
    }
}

void Mixer::set_music_volume(float volume) {
    music_volume_ = static_cast<int>(std::lround(volume * MIX_MAX_VOLUME));
    if (device_) {
        Mix_VolumeMusic(music_volume_);
    }
}

// Starting music while other music fades would block until the fade is over.
void Mixer::update() {
    if (next_music_ && Mix_PlayingMusic() == 0) {
        music_ = std::move(next_music_);
        Mix_FadeInMusic(music_.get(), -1, fade_milliseconds_);
    }
}

// Nothing, if there is no device.
MusicStream Mixer::music_of(std::string_view file) {
    if (has_device()) {
        return open_music(folder_ / file);
    }
    const auto borrowed = AudioDevice::open_for_decoding();
    open_music(folder_ / file);
    return {};
}

bool Mixer::has_device() {
    if (wants_device_ && AudioDevice::is_open()) {
        throw Error{"the audio device is open already; use the game's one Audio, or make this one silent"};
    }
    if (std::exchange(wants_device_, false)) {
        device_ = AudioDevice::open_default();
        if (device_) {
            Mix_VolumeMusic(music_volume_);
            Mix_SetPostMix(add_sounds, this);
        }
    }
    return device_ != nullptr;
}

// SDL calls this on its audio thread, with the music in `stream`.
void Mixer::add_sounds(void* self, Uint8* stream, int bytes) {
    const std::span frames{reinterpret_cast<Vec2*>(stream), static_cast<std::size_t>(bytes) / sizeof(Vec2)};
    static_cast<Mixer*>(self)->voices_.mix(frames);
    static_cast<Mixer*>(self)->limiter_.apply(frames);
}

} // namespace hooke
