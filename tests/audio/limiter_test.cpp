#include "audio/limiter.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <vector>

namespace hooke::test {
namespace {

// In stretches of uneven length, as a device may ask for them.
std::vector<Vec2> limited_frames(std::vector<Vec2> frames) {
    frames.resize(frames.size() + Limiter::delay);
    Limiter limiter;
    for (std::span rest{frames}; !rest.empty();) {
        const std::size_t count = std::min<std::size_t>(rest.size(), 441);
        limiter.apply(rest.first(count));
        rest = rest.subspan(count);
    }
    return {frames.begin() + Limiter::delay, frames.end()};
}

TEST(Limiter, AMixThatFitsIsUntouched) {
    std::vector<Vec2> frames;
    for (float angle = 0.0F; frames.size() < 2000; angle += 0.125F) {
        frames.emplace_back(0.9F * std::sin(angle), 0.3F);
    }
    EXPECT_EQ(limited_frames(frames), frames);
}

TEST(Limiter, SuddenPeaksStayUnderTheCeilingByAGainThatNeverJumps) {
    std::mt19937 random{3};
    std::vector<Vec2> frames(20'000, Vec2{0.5F, 0.0F});
    for (int peak = 0; peak < 40; ++peak) {
        frames[random() % frames.size()].y = -std::uniform_real_distribution{1.0F, 48.0F}(random);
    }
    const std::vector<Vec2> heard = limited_frames(frames);
    for (std::size_t at = 1; at < heard.size(); ++at) {
        ASSERT_LE(std::abs(heard[at].y), Limiter::ceiling + 1e-6F) << at;
        ASSERT_NEAR(heard[at].x, heard[at - 1].x, 0.5F / 60) << at;
    }
}

TEST(Limiter, TheVolumeComesBackWithinASecond) {
    std::vector<Vec2> frames(48'000, Vec2{0.5F});
    frames.front() = Vec2{8.0F};
    EXPECT_EQ(limited_frames(frames).back(), Vec2{0.5F});
}

} // namespace
} // namespace hooke::test
