#include "audio/voices.hpp"

#include <gmock/gmock.h>

#include <array>
#include <vector>

namespace hooke::test {
namespace {

using testing::Each;
using testing::ElementsAre;

constexpr std::array<float, 8> ramp{0, 0, 0.25F, 0.25F, 0.5F, 0.5F, 0.75F, 0.75F};
constexpr std::array<float, 2> steady{1, 1};

// The next samples on the left.
std::vector<float> heard(Voices& voices, std::size_t count) {
    std::vector<float> both(2 * count);
    voices.mix(both);
    std::vector<float> left;
    for (std::size_t at = 0; at < both.size(); at += 2) {
        left.push_back(both[at]);
    }
    return left;
}

TEST(Voices, ASoundPlaysOnce) {
    Voices voices;
    voices.start(ramp, {}, false);
    EXPECT_THAT(heard(voices, 6), ElementsAre(0, 0.25F, 0.5F, 0.75F, 0, 0));
}

TEST(Voices, PitchChangesTheSpeed) {
    Voices voices;
    voices.start(ramp, {.pitch = 0.5F}, false);
    EXPECT_THAT(heard(voices, 4), ElementsAre(0, 0.125F, 0.25F, 0.375F));
}

TEST(Voices, VolumesAndPanMultiply) {
    Voices voices;
    voices.set_volume(0.5F);
    voices.start(steady, {.volume = 0.5F, .pan = 0.5F}, false);
    std::array<float, 2> output{};
    voices.mix(output);
    EXPECT_THAT(output, ElementsAre(0.125F, 0.25F));
}

TEST(Voices, ALoopGlidesInChangesAndGlidesOut) {
    Voices voices;
    const std::size_t voice = *voices.start(steady, {}, true);
    EXPECT_THAT(heard(voices, 2), ElementsAre(0, 0.5F));
    voices.change(voice, {.volume = 0.5F});
    EXPECT_THAT(heard(voices, 2), ElementsAre(1, 0.75F));
    voices.stop(voice);
    EXPECT_THAT(heard(voices, 2), ElementsAre(0.5F, 0.25F));
    EXPECT_THAT(heard(voices, 2), Each(0));
}

TEST(Voices, AFloodOfSoundsIsClippedAndSparesALoop) {
    Voices voices;
    const std::size_t loop = *voices.start(steady, {}, true);
    for (std::size_t sound = 0; sound < 2 * Voices::count; ++sound) {
        EXPECT_NE(voices.start(steady, {}, false).value_or(loop), loop);
    }
    EXPECT_THAT(heard(voices, 1), Each(1));
    EXPECT_THAT(heard(voices, 2), Each(1));
}

} // namespace
} // namespace hooke::test
