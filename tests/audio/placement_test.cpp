#include "audio/placement.hpp"
#include "audio/soundscape.hpp"
#include "support/matchers.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <vector>

namespace hooke::test {
namespace {

struct Placement : testing::Test {
    SoundOptions heard_at(Vec2 place) const { return heard_by(listeners, {.at = place}); }

    // The left and right that the mix settles on.
    Vec2 mixed() {
        std::array<Vec2, 2> frames{};
        voices.mix(std::span{frames}.first(1));
        voices.mix(std::span{frames}.last(1));
        return frames[1];
    }

    std::vector<Listener> listeners{{.size = {400, 300}}};
    const Sound hum{std::vector<Vec2>(100, Vec2{1.0F})};
    Voices voices;
    Soundscape soundscape{voices};
};

TEST_F(Placement, ASoundIsFullNearTheMiddleAndFadesEvenlyToNothingAtItsRange) {
    EXPECT_EQ(heard_at({0, 125}).volume, 1.0F);
    for (int y = 126; y <= 500; ++y) {
        EXPECT_NEAR(heard_at({0, y - 1}).volume - heard_at({0, y}).volume, 0.00205F, 0.00205F) << y;
    }
    EXPECT_EQ(heard_at({0, 500}).volume, 0.0F);
    EXPECT_EQ(heard_by(listeners, {.at = Vec2{0, 100}, .range = 100.0F}).volume, 0.0F);
}

TEST_F(Placement, ItComesFromWhereATurnedViewShowsIt) {
    EXPECT_FLOAT_EQ(heard_at({-100, 0}).pan, -0.4F);
    EXPECT_FLOAT_EQ(heard_at({400, 0}).pan, 0.8F);
    listeners[0].angle = 90;
    EXPECT_NEAR(heard_at({0, 100}).pan, 0.4F, 1e-5F);
}

TEST_F(Placement, OnASplitScreenItComesFromTheHalfThatShowsItAndIsNoLouderInBoth) {
    listeners = {{.viewport = {{0, 0}, {0.5F, 1}}}, {.position = {5000, 0}, .viewport = {{0.5F, 0}, {1, 1}}}};
    EXPECT_FLOAT_EQ(heard_at({0, 0}).pan, -0.4F);
    EXPECT_FLOAT_EQ(heard_at({5000, 0}).pan, 0.4F);
    listeners[1].position = {};
    EXPECT_EQ(heard_at({0, 0}).volume, 1.0F);
    EXPECT_EQ(heard_at({0, 0}).pan, 0.0F);
}

TEST_F(Placement, ASoundIsHeardFromWhereTheCameraEndsTheTick) {
    soundscape.listen(listeners, 0);
    soundscape.play(hum, {.at = Vec2{9000, 0}});
    listeners[0].position = {9000, 0};
    soundscape.listen(listeners, 0);
    EXPECT_EQ(mixed(), Vec2{1.0F});
}

TEST_F(Placement, SoundsOutOfEarshotPushNoOtherOut) {
    soundscape.play(hum, {});
    mixed();
    for (int count = 1; count < 200; ++count) {
        soundscape.play(hum, {.pitch = 1.0F + static_cast<float>(count) / 100, .at = Vec2{9000, 0}});
    }
    soundscape.listen(listeners, 0);
    EXPECT_EQ(mixed(), Vec2{1.0F});
}

TEST_F(Placement, ALoopFollowsItsPlaceAndTheCameraAndIsSilentUnderAnotherScene) {
    const std::size_t loop = soundscape.start_loop(hum, {.at = Vec2{9000, 0}}).value();
    EXPECT_EQ(mixed(), Vec2{});
    soundscape.change_loop(loop, {.at = Vec2{100, 0}});
    soundscape.listen(listeners, 0);
    EXPECT_THAT(mixed(), is_near({0.6F, 1.0F}, 1e-5F));
    soundscape.listen(listeners, 1);
    EXPECT_EQ(mixed(), Vec2{});
    listeners[0].position = {200, 0};
    soundscape.listen(listeners, 0);
    EXPECT_THAT(mixed(), is_near({1.0F, 0.6F}, 1e-5F));
}

TEST_F(Placement, APlaceOrRangeThatCannotBeIsAnError) {
    const Audio audio;
    EXPECT_THAT(error_of([&] { audio.heard({.at = Vec2{std::nanf(""), 0}}); }), testing::HasSubstr("cannot be at"));
    EXPECT_THAT(error_of([&] { audio.heard({.range = 0.0F}); }), testing::HasSubstr("range of 0"));
}

} // namespace
} // namespace hooke::test
