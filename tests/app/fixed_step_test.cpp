#include "app/api/fixed_step.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

TEST(FixedStep, ASecondHasTheSameTicksAtAnyFrameRate) {
    for (const int fps : {24, 30, 60, 144, 1000}) {
        FixedStep clock{60};
        for (int frame = 0; frame < fps; ++frame) {
            clock.advance(1.0 / fps);
        }
        EXPECT_EQ(clock.ticks(), 60) << fps;
        EXPECT_FLOAT_EQ(clock.alpha(), 1) << fps;
    }
}

TEST(FixedStep, AFrameBetweenTicksIsInterpolatedWithNoDelay) {
    FixedStep clock{10};
    EXPECT_EQ(clock.advance(0.125), 2);
    EXPECT_FLOAT_EQ(clock.alpha(), 0.25F);
    EXPECT_DOUBLE_EQ(clock.time(), 0.125);
}

TEST(FixedStep, AStallIsNotCaughtUpPastTheCap) {
    FixedStep clock{60, 5};
    EXPECT_EQ(clock.advance(10.0), 5);
    EXPECT_EQ(clock.advance(1.0 / 60), 1);
}

} // namespace
} // namespace hooke::test
