#include "audio/mixer.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <SDL.h>

#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr int sample_rate = 48'000;
constexpr int buffer_pairs = 512;      // 11 ms
constexpr int fewest_pairs = 32;       // a device takes a buffer or two to close
constexpr float longest_fade = 600.0F; // s

void mix_voices(void* voices, Uint8* stream, int bytes) {
    static_cast<Voices*>(voices)->mix(
        {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
}

// Returns whether it opened. Each one that does needs a `close_device`.
bool open_device(int pairs) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    // Asked for a device when it has none, ALSA fills the terminal.
    if (SDL_GetNumAudioDevices(0) == 0 || Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, pairs, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

bool is_device_open() { return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0; }

void close_device() {
    Mix_CloseAudio();
    if (!is_device_open()) {
        Mix_Quit();
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

template <class Decoded>
Decoded* decoded_or_throw(Decoded* decoded, const std::string& path) {
    if (!decoded) {
        throw Error{"{}: cannot play it: {}; save it as WAV or Ogg Vorbis", path, Mix_GetError()};
    }
    return decoded;
}

// SDL2_mixer decodes only while a device is open, so a silent game borrows SDL's dummy to refuse what others would.
template <class Decode>
void try_in_silence(const Decode& decode) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const bool opened = open_device(fewest_pairs);
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (!opened) {
        return;
    }
    try {
        decode();
    } catch (const Error&) {
        close_device();
        throw;
    }
    close_device();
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
        close_device();
    }
}

// Nothing, if there is no device.
template <class Handle, class Load>
Handle Mixer::decoded(std::string_view file, Load load) {
    const std::string path = (folder_ / file).string();
    require_file(path);
    const auto decode = [&] { return Handle{decoded_or_throw(load(path.c_str()), path)}; };
    if (has_device()) {
        return decode();
    }
    try_in_silence(decode);
    return {};
}

std::span<const float> Mixer::samples_of(std::string_view file) {
    auto found = sounds_.find(file);
    if (found == sounds_.end()) {
        found = sounds_.emplace(file, decoded<Sound>(file, Mix_LoadWAV)).first;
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
    next_music_ = file.empty() ? Music{} : decoded<Music>(file, Mix_LoadMUS);
    music_file_ = file;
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
    if (is_device_open()) {
        throw Error{"the audio device is open already; use the game's one Audio, or make this one silent"};
    }
    if (!open_device(buffer_pairs)) {
        device_ = Device::none;
        return false;
    }
    device_ = Device::open;
    Mix_VolumeMusic(music_volume_);
    Mix_SetPostMix(mix_voices, &voices_);
    return true;
}

} // namespace hooke
