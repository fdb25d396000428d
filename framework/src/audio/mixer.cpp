#include "audio/mixer.hpp"

#include <hooke/core/error.hpp>

#include <SDL.h>

#include <cmath>
#include <system_error>
#include <utility>

namespace hooke {
namespace {

constexpr int sample_rate = 48'000;
constexpr int buffer_pairs = 512;      // 11 ms
constexpr float longest_fade = 600.0F; // s

void mix_voices(void* voices, Uint8* stream, int bytes) {
    static_cast<Voices*>(voices)->mix(
        {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
}

template <class Decoded>
Decoded* decoded_or_throw(Decoded* decoded, const std::string& path) {
    if (!decoded) {
        throw Error{"{}: cannot play it: {}; save it as WAV or Ogg Vorbis", path, Mix_GetError()};
    }
    return decoded;
}

} // namespace

Mixer::Mixer(std::filesystem::path folder, Audio::Output output)
    : folder_{std::move(folder)}, device_{output == Audio::Output::device ? Device::untried : Device::none} {}

Mixer::~Mixer() {
    if (device_ == Device::open) {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_HaltMusic(); // or freeing it would wait for a fade
        music_.reset();
        next_music_.reset();
        sounds_.clear();
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

std::span<const float> Mixer::samples_of(std::string_view file) {
    auto found = sounds_.find(file);
    if (found == sounds_.end()) {
        const std::string path = path_of(file);
        found = sounds_.emplace(file, has_device() ? decoded_or_throw(Mix_LoadWAV(path.c_str()), path) : nullptr).first;
    }
    if (const Mix_Chunk* chunk = found->second.get()) {
        return {reinterpret_cast<const float*>(chunk->abuf), chunk->alen / sizeof(float)};
    }
    return {};
}

void Mixer::change_music(std::string_view file, float fade_seconds) {
    if (file == music_file_) {
        return;
    }
    Music next;
    if (!file.empty()) {
        const std::string path = path_of(file);
        next.reset(has_device() ? decoded_or_throw(Mix_LoadMUS(path.c_str()), path) : nullptr);
    }
    music_file_ = file;
    next_music_ = std::move(next);
    fade_milliseconds_ = static_cast<int>(1000.0F * std::fmin(std::fmax(fade_seconds, 0.0F), longest_fade));
    if (device_ == Device::open) {
        Mix_FadeOutMusic(fade_milliseconds_);
        update();
    }
}

void Mixer::set_music_volume(float volume) {
    music_volume_ = static_cast<int>(std::lround(volume * MIX_MAX_VOLUME));
    if (device_ == Device::open) {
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

bool Mixer::has_device() {
    if (device_ != Device::untried) {
        return device_ == Device::open;
    }
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) {
        throw Error{"the audio device is open already; use the game's one Audio, or make this one silent"};
    }
    device_ = Device::none;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_pairs, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    device_ = Device::open;
    Mix_VolumeMusic(music_volume_);
    Mix_SetPostMix(mix_voices, &voices_);
    return true;
}

std::string Mixer::path_of(std::string_view file) const {
    const std::filesystem::path path = folder_ / file;
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        throw Error{"{}: there is no such sound file", path.string()};
    }
    return path.string();
}

} // namespace hooke
