#include "app/pacer.hpp"

#include <gtest/gtest.h>

#include <random>
#include <utility>

namespace hooke::test {
namespace {

TEST(FrameSmoother, StepsAreEvenAndKeepRealTimeWhereTheDisplaysRateIsRounded) {
    for (const auto& [real, reported] : {std::pair{59.94, 60.0}, {59.94, 59.0}, {60.05, 60.0}, {143.86, 143.0}}) {
        FrameSmoother smoother;
        std::mt19937 random{1};
        std::uniform_real_distribution<double> lateness{0.0, 0.25 / real};
        constexpr int frames = 10'000;
        double late = 0.0;
        double total = 0.0;
        for (int frame = 0; frame < frames; ++frame) {
            const double was_late = std::exchange(late, lateness(random));
            const double step = smoother.smooth(1.0 / real + late - was_late, 1.0 / reported);
            ASSERT_NEAR(step * real, 1.0, frame < 60 ? 0.03 : 0.01) << real << " Hz, frame " << frame;
            total += step;
        }
        EXPECT_NEAR(total * real, frames, 0.5) << real;
    }
}

TEST(FrameSmoother, AMissedRefreshIsTwoStepsAndLeavesTheNextAlone) {
    FrameSmoother smoother;
    EXPECT_NEAR(smoother.smooth(2.1 / 60, 1.0 / 60) * 60, 2.0, 0.01);
    EXPECT_NEAR(smoother.smooth(0.9 / 60, 1.0 / 60) * 60, 1.0, 0.01);
}

TEST(FrameSmoother, FramesThatFollowNoDisplayKeepRealTime) {
    FrameSmoother smoother;
    std::mt19937 random{2};
    std::uniform_real_distribution<double> intervals{0.001, 0.1};
    double behind = 0.0;
    for (int frame = 0; frame < 10'000; ++frame) {
        const double measured = intervals(random);
        const double step = smoother.smooth(measured, 1.0 / 60);
        behind += measured - step;
        ASSERT_GT(step, 0.0);
        ASSERT_NEAR(behind, 0.0, 0.06);
    }
}

} // namespace
} // namespace hooke::test
