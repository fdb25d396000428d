#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/audio/audio.hpp>

#include <SDL.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstring>

namespace hooke::test {
namespace {

using testing::HasSubstr;

// A quarter of a second of 8-bit mono that stays at one level, from -1 to 1.
std::string level_wav(float level) {
    constexpr unsigned samples = 12'000;
    const auto word = [](unsigned number) {
        return std::string{static_cast<char>(number), static_cast<char>(number >> 8U), '\0', '\0'};
    };
    return "RIFF" + word(36 + samples) + "WAVEfmt " + word(16) + std::string{1, 0, 1, 0} + word(48'000) + word(48'000) +
           std::string{1, 0, 8, 0} + "data" + word(samples) +
           std::string(samples, static_cast<char>(128 + std::lround(128 * level)));
}

// SDL's disk driver writes what would be heard into a file.
struct Speakers : testing::Test {
    Speakers() {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", recording.string().c_str(), 1);
        folder.write("high.wav", level_wav(0.5F));
        folder.write("low.wav", level_wav(-0.5F));
    }

    bool comes_to_play(float level) {
        for (int wait = 0; wait < 2000; ++wait, SDL_Delay(5)) {
            audio.update();
            const std::string bytes = read_file(recording);
            for (std::size_t at = 0; at + sizeof(float) <= bytes.size(); at += sizeof(float)) {
                float sample = 0.0F;
                std::memcpy(&sample, &bytes[at], sizeof sample);
                if (std::abs(sample - level) < 0.005F) {
                    return true;
                }
            }
        }
        return false;
    }

    ScratchFolder folder;
    std::filesystem::path recording = folder.path() / "heard.raw";
    Audio audio{folder.path(), Audio::Output::device};
};

TEST_F(Speakers, TheDeviceOpensWithTheFirstSoundWhichPlaysAtItsVolume) {
    audio.set_settings({.volume = 0.5F, .sounds = 0.5F});
    EXPECT_FALSE(std::filesystem::exists(recording));
    audio.play("high.wav");
    EXPECT_TRUE(comes_to_play(0.125F));
}

TEST_F(Speakers, ALoopFollowsItsHandle) {
    SoundLoop engine = audio.loop("high.wav", {.volume = 0.0F});
    engine.set({.volume = 1.0F, .pitch = 2.0F});
    EXPECT_TRUE(comes_to_play(0.5F));
}

TEST_F(Speakers, ALoopThatMovesIntoEarshotKeepsItsVolume) {
    SoundLoop cart = audio.loop("high.wav", {.volume = 0.5F, .at = Vec2{9000, 0}});
    cart.move_to({});
    audio.listen(std::array{Listener{}});
    EXPECT_TRUE(comes_to_play(0.25F));
}

TEST_F(Speakers, NewMusicFollowsTheFadeOfTheOld) {
    audio.set_settings({.music = 0.5F});
    audio.music("high.wav", 0.0F);
    EXPECT_TRUE(comes_to_play(0.25F));
    audio.music("low.wav", 0.05F);
    EXPECT_TRUE(comes_to_play(-0.25F));
}

TEST_F(Speakers, PlayingALoadedSoundAllocatesNothing) {
    audio.preload("high.wav");
    EXPECT_EQ(allocations_in([&] { audio.play("high.wav"); }), 0U);
}

TEST_F(Speakers, AFileThatIsNoSoundIsAnError) {
    folder.write("notes.wav", "do re mi fa so la ti do");
    EXPECT_THAT(error_of([&] { audio.play("notes.wav"); }), HasSubstr("notes.wav: cannot play it"));
}

TEST_F(Speakers, SilenceRefusesTheSameFiles) {
    folder.write("notes.wav", "do re mi fa so la ti do");
    Audio silent{folder.path(), Audio::Output::silent};
    silent.play("high.wav");
    silent.music("low.wav");
    EXPECT_THAT(error_of([&] { silent.play("notes.wav"); }), HasSubstr("notes.wav: cannot play it"));
    EXPECT_THAT(error_of([&] { silent.music("notes.wav"); }), HasSubstr("notes.wav: cannot play it"));
    EXPECT_FALSE(std::filesystem::exists(recording));
}

TEST_F(Speakers, ASilentAudioLeavesTheDeviceToTheOther) {
    Audio silent{folder.path(), Audio::Output::silent};
    silent.play("high.wav");
    audio.preload("high.wav");
    silent.play("low.wav");
    audio.play("low.wav");
    EXPECT_TRUE(comes_to_play(-0.5F));
}

TEST_F(Speakers, NoDeviceIsNoErrorButAMissingFileIs) {
    SDL_setenv("SDL_AUDIODRIVER", "none at all", 1);
    audio.play("high.wav");
    audio.music("low.wav");
    audio.loop("high.wav").set({.pitch = 2.0F});
    EXPECT_THAT(error_of([&] { audio.play("absent.wav"); }), HasSubstr("absent.wav: cannot read it"));
    EXPECT_THAT(error_of([&] { audio.music("absent.ogg"); }), HasSubstr("absent.ogg: cannot read it"));
}

TEST_F(Speakers, APitchThatIsNotANumberIsAnError) {
    EXPECT_THAT(error_of([&] { audio.play("high.wav", {.pitch = std::nanf("")}); }), HasSubstr("pitch nan"));
}

} // namespace
} // namespace hooke::test
