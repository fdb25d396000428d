#include "audio/limiter.hpp"
#include "audio/sound.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/audio/audio.hpp>

#include <SDL.h>
#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstring>
#include <future>
#include <numbers>

namespace hooke::test {
namespace {

constexpr double tone_hertz = 441.0;

// Listens through SDL's disk driver to pure tones.
struct Tones : testing::Test {
    Tones() {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", recording.string().c_str(), 1);
    }

    // 21 whole waves at half of full scale, from crest to crest.
    void write_tone(std::string_view file, int rate) const {
        const std::string command = fmt::format("sox -R -r {} -n -c 1 -b 16 -V1 '{}' synth {}s sine {} 0 25 vol 0.5",
                                                rate, (folder.path() / file).string(), rate / 21, tone_hertz);
        ASSERT_EQ(std::system(command.c_str()), 0) << command;
    }

    // A fifth of a second on the left, from when the sound has set in.
    std::vector<float> heard() const {
        constexpr std::ptrdiff_t onset = 1024;
        constexpr std::ptrdiff_t length = output_rate / 5;
        for (int wait = 0; wait < 1000; ++wait, SDL_Delay(20)) {
            const std::string bytes = read_file(recording);
            std::vector<float> left(bytes.size() / sizeof(Vec2));
            for (std::size_t at = 0; at < left.size(); ++at) {
                std::memcpy(&left[at], &bytes[at * sizeof(Vec2)], sizeof(float));
            }
            const auto first = std::ranges::find_if(left, [](float sample) { return std::abs(sample) > 0.01F; });
            if (left.end() - first >= onset + length) {
                return {first + onset, first + onset + length};
            }
        }
        ADD_FAILURE() << "nothing was heard";
        return {};
    }

    // In a pure tone, each sample follows from the two before it. This is the most that any strays from that.
    static float worst_click(const std::vector<float>& wave) {
        const auto turn = static_cast<float>(2 * std::cos(2 * std::numbers::pi * tone_hertz / output_rate));
        float worst = 0.0F;
        for (std::size_t at = 2; at < wave.size(); ++at) {
            worst = std::max(worst, std::abs(wave[at] - turn * wave[at - 1] + wave[at - 2]));
        }
        return worst;
    }

    ScratchFolder folder;
    std::filesystem::path recording = folder.path() / "heard.raw";
    Audio audio{folder.path(), Audio::Output::device};
};

struct ToneFile {
    const char* name = "";
    int rate = 0;
    float tolerance = 0.001F;
};

void PrintTo(const ToneFile& file, std::ostream* out) { *out << file.name << file.rate; }

constexpr ToneFile low_rate_wav{"tone.wav", 22'050};
constexpr ToneFile wav_file{"tone.wav", 44'100};
constexpr ToneFile flac_file{"tone.flac", 44'100};
constexpr ToneFile ogg_file{"tone.ogg", 44'100, 0.02F}; // Vorbis is lossy at a file's ends

struct Loops : Tones, testing::WithParamInterface<ToneFile> {
    void SetUp() override { write_tone(GetParam().name, GetParam().rate); }
};

TEST_P(Loops, DoNotClick) {
    const SoundLoop loop = audio.loop(GetParam().name);
    EXPECT_LT(worst_click(heard()), GetParam().tolerance);
}

INSTANTIATE_TEST_SUITE_P(Files, Loops, testing::Values(low_rate_wav, wav_file, flac_file, ogg_file));

using Music = Loops;

TEST_P(Music, DoesNotClick) {
    audio.music(GetParam().name, 0.0F);
    EXPECT_LT(worst_click(heard()), GetParam().tolerance);
}

INSTANTIATE_TEST_SUITE_P(Files, Music, testing::Values(low_rate_wav, wav_file, ogg_file));

TEST_F(Tones, ACrowdOfLoopsOverMusicKeepsItsShape) {
    write_tone("tone.wav", 44'100);
    audio.music("tone.wav", 0.0F);
    std::vector<SoundLoop> crowd(12);
    std::ranges::generate(crowd, [&] { return audio.loop("tone.wav"); });
    const std::vector<float> wave = heard();
    ASSERT_FALSE(wave.empty());
    EXPECT_LE(std::ranges::max(wave), Limiter::ceiling + 1e-6F);
    EXPECT_LT(worst_click(wave), 0.015F); // clipping would make 0.3
}

// Were it to want the device's lock, it would keep that from the audio thread for as long as it decodes.
TEST_F(Tones, ASoundLoadsWithoutTheDevicesLock) {
    for (const char* file : {"first.wav", "tone.wav", "tone.ogg"}) {
        write_tone(file, 44'100);
    }
    audio.preload("first.wav");
    struct Hold {
        std::promise<void> begun;
        std::promise<void> loaded;
        std::optional<std::future_status> outcome;
    } hold;
    const auto hold_the_lock = [](void* data, Uint8* /*stream*/, int /*bytes*/) {
        if (auto& state = *static_cast<Hold*>(data); !state.outcome) {
            state.begun.set_value();
            state.outcome = state.loaded.get_future().wait_for(std::chrono::seconds{20});
        }
    };
    Mix_HookMusic(hold_the_lock, &hold);
    hold.begun.get_future().wait();
    audio.preload("tone.wav");
    audio.preload("tone.ogg");
    hold.loaded.set_value();
    Mix_HookMusic(nullptr, nullptr);
    EXPECT_EQ(hold.outcome, std::future_status::ready);
}

TEST_F(Tones, AFileCutShortPlaysWhatItHasOrIsRefusedByName) {
    for (const char* file : {"tone.wav", "tone.ogg", "tone.flac"}) {
        write_tone(file, 44'100);
        const std::string whole = read_file(folder.path() / file);
        for (std::size_t size = 0; size < whole.size(); size += size / 4 + 7) {
            folder.write("cut", whole.substr(0, size));
            try {
                Audio{folder.path()}.play("cut");
                EXPECT_GT(size, 40U);
            } catch (const Error& error) {
                EXPECT_THAT(error.what(), testing::HasSubstr("cut: cannot play it"));
            }
        }
    }
}

TEST_F(Tones, AnOggWithOneWrongByteIsRefused) {
    write_tone("tone.ogg", 44'100);
    std::string bytes = read_file(folder.path() / "tone.ogg");
    ++bytes[110]; // on the second page, among the comments
    folder.write("tone.ogg", bytes);
    EXPECT_THAT(error_of([&] { audio.play("tone.ogg"); }), testing::HasSubstr("it is damaged after byte 58"));
}

#ifdef __linux__

struct Alsa : Tones {
    void configure(const std::string& text) {
        SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
        SDL_setenv("ALSA_CONFIG_PATH", folder.write("alsa.conf", text).string().c_str(), 1);
        write_tone("tone.wav", 44'100);
    }
};

TEST_F(Alsa, ADefaultDeviceThatIsNotListedPlays) {
    configure("pcm.default { type null }");
    audio.play("tone.wav");
    EXPECT_NE(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
}

TEST_F(Alsa, NoDeviceIsSilentInTheTerminalToo) {
    configure("pcm.default { type hw card 31 }");
    testing::internal::CaptureStderr();
    audio.play("tone.wav");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
}

#endif

} // namespace
} // namespace hooke::test
