#include "rally/race/lap_counter.hpp"

#include <glm/common.hpp>
#include <gmock/gmock.h>

namespace dustline {
namespace {

// A lap of 1000 px, driven at 100 px/s from 45 px before the line.
struct Laps : testing::Test {
    void drive(int pixels) {
        for (int done = 0; done < std::abs(pixels); done += 10) {
            distance += pixels > 0 ? 10.0F : -10.0F;
            clock += 0.1F;
            laps.update(glm::mod(distance, 1000.0F), clock);
        }
    }

    float distance = 955;
    float clock = 0;
    LapCounter laps{1000, distance};
};

TEST_F(Laps, LeavingTheGridIsNoLap) {
    drive(1040);
    EXPECT_EQ(laps.done(), 0);
}

TEST_F(Laps, EachIsTimedToTheMomentOfCrossing) {
    drive(2100);
    EXPECT_THAT(laps.times(), testing::Pointwise(testing::FloatNear(0.001F), {10.45F, 10.0F}));
}

TEST_F(Laps, CrossingTheLineToAndFroAddsNone) {
    drive(1100);
    for (int attempt = 0; attempt < 5; ++attempt) {
        drive(-200);
        drive(200);
    }
    EXPECT_EQ(laps.done(), 1);
}

TEST_F(Laps, ALapDrivenBackwardsHasToBeMadeUp) {
    drive(-1000);
    drive(2000);
    EXPECT_EQ(laps.done(), 0);
    drive(50);
    EXPECT_EQ(laps.done(), 1);
}

TEST_F(Laps, TheWrongWayIsFlaggedOnlyUntilTheCarTurnsRound) {
    drive(-50);
    EXPECT_FALSE(laps.wrong_way());
    drive(-600);
    EXPECT_TRUE(laps.wrong_way());
    drive(80);
    EXPECT_FALSE(laps.wrong_way());
}

} // namespace
} // namespace dustline
