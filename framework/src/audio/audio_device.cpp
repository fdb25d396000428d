#include "audio/audio_device.hpp"

#include "audio/sound.hpp"
#include "core/api/owned.hpp"
#include "core/api/platform.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <string_view>

namespace hooke {
namespace {

// ALSA need not list its default device, so the only test is to open it. Where there is none, it fills the terminal.
class QuietAlsa {
public:
    QuietAlsa() {
        if (SDL_GetCurrentAudioDriver() == std::string_view{"alsa"}) {
            library_.reset(SDL_LoadObject("libasound.so.2"));
        }
        send_errors_to(ignore);
    }
    QuietAlsa(const QuietAlsa&) = delete;
    QuietAlsa& operator=(const QuietAlsa&) = delete;
    ~QuietAlsa() { send_errors_to(nullptr); }

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);

    static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*code*/,
                       const char* /*format*/, ...) {}

    void send_errors_to(Handler handler) const {
        if (void* const set = library_ ? SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler") : nullptr) {
            reinterpret_cast<int (*)(Handler)>(set)(handler);
        }
    }

    Owned<void, SDL_UnloadObject> library_;
};

bool open_quietly(int buffer_frames) {
    const QuietAlsa quiet;
    return Mix_OpenAudioDevice(output_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
}

} // namespace

std::unique_ptr<AudioDevice> AudioDevice::open_default() {
    constexpr int buffer_frames = in_browser ? 1024 : 512; // 11 ms; a browser mixes only between frames
    return open(buffer_frames);
}

std::unique_ptr<AudioDevice> AudioDevice::open_for_decoding() {
    if (in_browser) { // the dummy driver needs a thread
        return open_default();
    }
    constexpr int buffer_frames = 32; // a device takes a buffer or two to close
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    std::unique_ptr<AudioDevice> device = open(buffer_frames);
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    return device;
}

bool AudioDevice::is_open() { return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0; }

std::unique_ptr<AudioDevice> AudioDevice::open(int buffer_frames) {
    // SDL2's own resampler clicks between the pieces of a stream, such as music. This asks for libsamplerate.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "fast");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return nullptr;
    }
    if (!open_quietly(buffer_frames)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    return std::unique_ptr<AudioDevice>{new AudioDevice};
}

AudioDevice::~AudioDevice() {
    Mix_CloseAudio();
    if (!is_open()) {
        Mix_Quit();
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace hooke
