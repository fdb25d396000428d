#include "support/matchers.hpp"

#include <hooke/core/clock.hpp>

#include <limits>

namespace hooke {

TEST(Clock, ShowsMinutesSecondsAndHundredths) {
    EXPECT_EQ(clock_text(0), "0:00.00");
    EXPECT_EQ(clock_text(83.456), "1:23.46");
    EXPECT_EQ(clock_text(3605.5), "60:05.50");
}

TEST(Clock, CarriesWhatRoundsUp) { EXPECT_EQ(clock_text(59.999), "1:00.00"); }

TEST(Clock, SignsATimeBelowZero) {
    EXPECT_EQ(clock_text(-61.25), "-1:01.25");
    EXPECT_EQ(clock_text(-0.001), "0:00.00");
}

TEST(Clock, RefusesAnEndlessTime) {
    EXPECT_THAT(test::error_of([] { clock_text(std::numeric_limits<double>::infinity()); }),
                testing::HasSubstr("finite"));
}

} // namespace hooke
