#pragma once

#include "audio/audio_device.hpp"
#include "audio/limiter.hpp"
#include "audio/sound_file.hpp"
#include "audio/soundscape.hpp"
#include "audio/voices.hpp"

#include <hooke/audio/audio.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace hooke {

/// All that is heard: SDL2_mixer's music, then the sounds, then the limiter.
class Mixer {
public:
    /// Opens nothing yet.
    Mixer(std::filesystem::path folder, Audio::Output output);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Where a file is.
    std::filesystem::path path_of(std::string_view file) const { return folder_ / file; }
    /// A sound's samples, which last as long as the mixer; none without a device. Throws `Error`.
    const Sound& samples_of(std::string_view file);
    /// The sounds that are playing.
    Voices& voices() { return voices_; }
    /// The way to start and change them.
    Soundscape& soundscape() { return soundscape_; }

    /// Fades to other music, or to none if `file` is empty. Throws `Error`.
    void change_music(std::string_view file, float fade_seconds);
    /// Scales the music.
    void set_music_volume(float volume);
    /// Starts the next music if the last has faded out.
    void update();

private:
    static void add_sounds(void* self, Uint8* stream, int bytes);
    MusicStream music_of(std::string_view file);
    bool has_device();

    std::filesystem::path folder_;
    bool wants_device_; // and has not yet tried to open it
    std::unique_ptr<AudioDevice> device_;
    std::map<std::string, Sound, std::less<>> sounds_;
    Voices voices_;
    Soundscape soundscape_{voices_};
    Limiter limiter_; // the audio thread's
    MusicStream music_;
    MusicStream next_music_;
    std::string music_file_; // the last that was asked for
    int fade_milliseconds_ = 0;
    int music_volume_ = MIX_MAX_VOLUME;
};

} // namespace hooke
