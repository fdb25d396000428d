#include "audio/sound_file.hpp"

#include "audio/audio_device.hpp"
#include "audio/ogg_pages.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <SDL.h>
#define STB_VORBIS_HEADER_ONLY
#if __has_include(<stb_vorbis.h>) // as Debian names it
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>
#endif

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <span>
#include <string>

namespace hooke {
namespace {

constexpr int highest_rate = 768'000;
constexpr std::size_t most_frames = std::size_t{1} << 26U; // 23 minutes at 48 kHz, and 512 MB

[[noreturn]] void refuse_sound(const std::filesystem::path& file, std::string_view cause) {
    throw Error{"{}: cannot play it: {}; save it as WAV or Ogg Vorbis", file.string(), cause};
}

SDL_RWops* reader_of(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

// To stereo floats, at the same rate.
Sound sound_of(std::span<const std::byte> samples, SDL_AudioFormat format, int channels, int rate) {
    if (channels < 1 || channels > 8 || rate < 1 || rate > highest_rate) {
        throw Error{"it has {} channels at {} Hz", channels, rate};
    }
    const std::size_t frame_size = SDL_AUDIO_BITSIZE(format) / 8U * static_cast<std::size_t>(channels);
    const std::size_t frames = samples.size() / frame_size;
    if (frames > most_frames) {
        throw Error{"it is too long for a sound, and can only be music"};
    }
    const Owned<SDL_AudioStream, SDL_FreeAudioStream> stream{
        SDL_NewAudioStream(format, static_cast<Uint8>(channels), rate, AUDIO_F32SYS, 2, rate)};
    Sound sound{.frames = std::vector<Vec2>(frames), .rate = rate};
    if (frames > 0 &&
        (SDL_AudioStreamPut(stream.get(), samples.data(), static_cast<int>(frames * frame_size)) != 0 ||
         SDL_AudioStreamGet(stream.get(), sound.frames.data(), static_cast<int>(frames * sizeof(Vec2))) < 0)) {
        throw Error{"{}", SDL_GetError()};
    }
    // A file of floats can hold anything, and one infinity would silence the whole mix.
    if (!std::ranges::all_of(sound.frames, [](Vec2 frame) { return glm::length(frame) < 100.0F; })) {
        throw Error{"it has samples far past full scale"};
    }
    return sound;
}

Sound decode_wav(std::string_view bytes) {
    SDL_AudioSpec spec{};
    Uint8* samples = nullptr;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(reader_of(bytes), 1, &spec, &samples, &size)) {
        throw Error{"{}", SDL_GetError()};
    }
    const Owned<Uint8, SDL_FreeWAV> owner{samples};
    return sound_of(std::as_bytes(std::span{samples, size}), spec.format, spec.channels, spec.freq);
}

Sound decode_vorbis(std::string_view bytes) {
    int channels = 0;
    int rate = 0;
    short* samples = nullptr;
    const int frames = stb_vorbis_decode_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), &channels, &rate, &samples);
    const Owned<short, std::free> owner{samples};
    if (frames < 0) {
        throw Error{"it is damaged"};
    }
    const std::size_t count = static_cast<std::size_t>(frames) * static_cast<std::size_t>(channels);
    return sound_of(std::as_bytes(std::span{samples, count}), AUDIO_S16SYS, channels, rate);
}

// The samples are taken to be at `rate`.
Sound decode_with_mixer(std::string_view bytes, int rate = output_rate) {
    const auto device = AudioDevice::open_for_decoding();
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk{Mix_LoadWAV_RW(reader_of(bytes), 1)};
    if (!chunk) {
        throw Error{"{}", Mix_GetError()};
    }
    return sound_of(std::as_bytes(std::span{chunk->abuf, chunk->alen}), AUDIO_F32SYS, 2, rate);
}

// SDL2_mixer leaks a stream for a file that ends among its metadata blocks.
void require_whole_metadata(std::string_view bytes) {
    const auto byte = [bytes](std::size_t at) { return std::size_t{static_cast<unsigned char>(bytes[at])}; };
    std::size_t at = 4;
    bool is_last = false;
    while (!is_last && at + 4 <= bytes.size()) {
        is_last = byte(at) >= 0x80U;
        at += 4 + (byte(at + 1) << 16U | byte(at + 2) << 8U | byte(at + 3));
    }
    if (!is_last || at > bytes.size()) {
        throw Error{"it is cut short"};
    }
}

// With the output's rate written in its header, SDL2_mixer leaves the samples as they are.
Sound decode_flac(std::string bytes) {
    require_whole_metadata(bytes);
    constexpr std::size_t rate_at = 18; // the upper 20 bits of a big-endian word
    Uint32 word = 0;
    std::memcpy(&word, &bytes[rate_at], sizeof word);
    word = SDL_SwapBE32(word);
    const Uint32 relabelled = SDL_SwapBE32(Uint32{output_rate} << 12U | (word & 0xFFFU));
    std::memcpy(&bytes[rate_at], &relabelled, sizeof relabelled);
    return decode_with_mixer(bytes, static_cast<int>(word >> 12U));
}

// SDL2_mixer is the last choice. It holds the device's lock as it decodes, and resamples as if silence lay at both
// ends.
Sound decode_sound(const std::string& bytes) {
    constexpr std::size_t header_size = 42;
    if (bytes.size() < header_size) {
        throw Error{"it is too short to be a sound"};
    }
    if (bytes.starts_with("RIFF")) {
        return decode_wav(bytes);
    }
    if (bytes.starts_with("OggS") && bytes.compare(28, 7, "\1vorbis") == 0) {
        return decode_vorbis(checked_ogg_pages(bytes));
    }
    return bytes.starts_with("fLaC") ? decode_flac(bytes) : decode_with_mixer(bytes);
}

} // namespace

Sound load_sound(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    try {
        return decode_sound(bytes);
    } catch (const Error& error) {
        refuse_sound(file, error.what());
    }
}

MusicStream open_music(const std::filesystem::path& file) {
    require_file(file);
    MusicStream music{Mix_LoadMUS(file.string().c_str())};
    if (!music) {
        refuse_sound(file, Mix_GetError());
    }
    return music;
}

} // namespace hooke
