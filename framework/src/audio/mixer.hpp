#pragma once

#include "audio/voices.hpp"

#include <hooke/audio/audio.hpp>
#include <hooke/core/owned.hpp>

#include <SDL_mixer.h>

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace hooke {

/// SDL2_mixer: the device, the sounds that it has decoded, and the music.
class Mixer {
public:
    /// Opens nothing yet.
    Mixer(std::filesystem::path folder, Audio::Output output);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// A sound's samples, which last as long as the mixer; none without a device. Throws `Error`.
    std::span<const float> samples_of(std::string_view file);
    /// The sounds that are playing.
    Voices& voices() { return voices_; }

    /// Fades to other music, or to none if `file` is empty. Throws `Error`.
    void change_music(std::string_view file, float fade_seconds);
    /// Scales the music.
    void set_music_volume(float volume);
    /// Starts the next music if the last has faded out.
    void update();

private:
    enum class Device { untried, open, none };
    using Sound = Owned<Mix_Chunk, Mix_FreeChunk>;
    using Music = Owned<Mix_Music, Mix_FreeMusic>;

    bool has_device();
    template <class Handle, class Load>
    Handle decoded(std::string_view file, Load load);

    std::filesystem::path folder_;
    Device device_;
    std::map<std::string, Sound, std::less<>> sounds_;
    Voices voices_;
    Music music_;
    Music next_music_;
    std::string music_file_; // the last that was asked for
    int fade_milliseconds_ = 0;
    int music_volume_ = MIX_MAX_VOLUME;
};

} // namespace hooke
