#include "audio/voices.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace hooke::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::FloatEq;

struct Mixing : testing::Test {
    const Sound ramp{{Vec2{0.0F}, Vec2{0.25F}, Vec2{0.5F}, Vec2{0.75F}}};
    const Sound steady{{Vec2{1.0F}}};
    Voices voices;

    // The next samples on the left.
    std::vector<float> heard(std::size_t count) {
        std::vector<Vec2> both(count);
        voices.mix(both);
        std::vector<float> left(count);
        std::ranges::transform(both, left.begin(), [](Vec2 frame) { return frame.x; });
        return left;
    }
};

float wave_at(double turns) { return static_cast<float>(std::cos(2 * std::numbers::pi * turns)); }

TEST_F(Mixing, ASoundPlaysOnce) {
    voices.start(ramp, {}, false);
    EXPECT_THAT(heard(6), ElementsAre(0, 0.25F, 0.5F, 0.75F, 0, 0));
}

TEST_F(Mixing, ALoopOfAnyRateAndPitchIsOneUnbrokenWave) {
    for (const int rate : {8000, 22'050, 44'100, 48'000, 96'000}) {
        for (const float pitch : {0.5F, 1.0F, 1.3F}) {
            Sound tone{.rate = rate};
            for (int frame = 0; frame < 100; ++frame) {
                tone.frames.emplace_back(wave_at(frame / 20.0));
            }
            const std::size_t voice = *voices.start(tone, {.pitch = pitch}, true);
            heard(1); // it glides in
            for (int frame = 1; const float sample : heard(5000)) {
                ASSERT_NEAR(sample, wave_at(frame++ * double{pitch} * rate / output_rate / 20), 0.005F) << rate;
            }
            voices.stop(voice);
            heard(1);
        }
    }
}

TEST_F(Mixing, VolumesAndPanMultiply) {
    voices.set_volume(0.5F);
    voices.start(steady, {.volume = 0.5F, .pan = 0.5F}, false);
    std::array<Vec2, 1> output{};
    voices.mix(output);
    EXPECT_EQ(output[0], Vec2(0.125F, 0.25F));
}

TEST_F(Mixing, ALoopGlidesInChangesAndGlidesOut) {
    const std::size_t voice = *voices.start(steady, {}, true);
    EXPECT_THAT(heard(2), ElementsAre(0, 0.5F));
    voices.change(voice, {.volume = 0.5F});
    EXPECT_THAT(heard(2), ElementsAre(1, 0.75F));
    voices.stop(voice);
    EXPECT_THAT(heard(2), ElementsAre(0.5F, 0.25F));
    EXPECT_THAT(heard(2), Each(0));
}

TEST_F(Mixing, CopiesThatStartTogetherAddTheirPowerUpToFullVolume) {
    voices.start(steady, {.volume = 0.3F}, false);
    voices.start(steady, {.volume = 0.4F}, false);
    EXPECT_THAT(heard(1), ElementsAre(FloatEq(0.5F)));
    for (int copy = 0; copy < 100; ++copy) {
        voices.start(steady, {}, false);
    }
    EXPECT_THAT(heard(1), ElementsAre(1));
}

TEST_F(Mixing, ALaterCopyPlaysBesideTheFirst) {
    voices.start(ramp, {}, false);
    heard(2);
    voices.start(ramp, {}, false);
    EXPECT_THAT(heard(4), ElementsAre(0.5F, 1, 0.5F, 0.75F));
}

TEST_F(Mixing, ACrowdOfLoopsAllPlayAndLeaveRoomForASound) {
    for (int loop = 0; loop < 100; ++loop) {
        voices.start(steady, {}, true);
    }
    heard(1); // they glide in
    voices.start(steady, {}, false);
    EXPECT_THAT(heard(2), ElementsAre(101, 100));
}

TEST_F(Mixing, AFloodOfSoundsSparesALoop) {
    const std::size_t loop = *voices.start(steady, {}, true);
    const std::vector<Sound> flood(2 * Voices::most_one_shots, steady);
    for (const Sound& sound : flood) {
        EXPECT_NE(voices.start(sound, {}, false).value_or(loop), loop);
    }
    EXPECT_THAT(heard(1), Each(Voices::most_one_shots));
    EXPECT_THAT(heard(2), Each(1));
}

} // namespace
} // namespace hooke::test
