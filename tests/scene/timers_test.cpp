#include <hooke/core/error.hpp>
#include <hooke/scene/timers.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <span>
#include <vector>

namespace hooke::test {
namespace {

struct TimersTest : testing::Test {
    Timers timers;
    int calls = 0;

    void tick(int ticks) {
        for (; ticks > 0; --ticks) {
            timers.advance(1.0F / 60);
        }
    }
};

TEST_F(TimersTest, AfterFiresOnceInTheTickThatReachesItsTime) {
    timers.after(0.1F, [&] { ++calls; });
    tick(5);
    EXPECT_EQ(calls, 0);
    tick(1);
    EXPECT_EQ(calls, 1);
    tick(60);
    EXPECT_EQ(calls, 1);
}

TEST_F(TimersTest, EveryKeepsItsRateEvenWhenFasterThanTheTicks) {
    timers.every(0.01F, [&] { ++calls; });
    tick(600);
    EXPECT_EQ(calls, 1000);
}

TEST_F(TimersTest, OneMayCancelItself) {
    TimerId self{};
    self = timers.every(0.001F, [&] {
        ++calls;
        timers.cancel(self);
    });
    tick(10);
    EXPECT_EQ(calls, 1);
}

TEST_F(TimersTest, AnIdOfOtherTimersIsRefusedAndOnceTheyHaveGoneNamesNothing) {
    const TimerId own = timers.after(0, [&] { ++calls; });
    TimerId foreign;
    {
        Timers others;
        foreign = others.after(0, [] {});
        EXPECT_THROW(timers.cancel(foreign), Error);
        EXPECT_THROW(timers.running(foreign), Error);
        EXPECT_TRUE(others.running(foreign));
    }
    EXPECT_NE(own, foreign);
    EXPECT_NE(own, TimerId{});
    EXPECT_EQ(own, TimerId{own});
    EXPECT_LT(own, timers.after(1, [] {}));
    EXPECT_FALSE(timers.running(foreign));
    timers.cancel(foreign);
    timers.cancel({});
    tick(1);
    EXPECT_EQ(calls, 1);
}

TEST_F(TimersTest, OneStartedByAnotherWaitsForTheNextTick) {
    std::function<void()> again = [&] {
        ++calls;
        timers.after(0, again);
    };
    timers.after(0, again);
    tick(3);
    EXPECT_EQ(calls, 3);
}

TEST_F(TimersTest, RepeatingWithoutAPauseIsRefused) {
    EXPECT_THROW(timers.every(0, [] {}), Error);
}

TEST_F(TimersTest, AGreatManyCanBeCancelled) {
    std::vector<TimerId> started(200'000);
    std::ranges::generate(started, [&] { return timers.after(0, [&] { ++calls; }); });
    for (const TimerId& timer : std::span{started}.subspan(1)) {
        timers.cancel(timer);
    }
    tick(1);
    EXPECT_EQ(calls, 1);
}

} // namespace
} // namespace hooke::test
