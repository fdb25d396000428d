#include <hooke/core/math.hpp>

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

TEST(Math, NormalizingGivesLengthOneAndLeavesZeroAlone) {
    EXPECT_EQ(normalized({3, -4}), Vec2(0.6F, -0.8F));
    EXPECT_EQ(normalized({0, 0.25F}), Vec2(0, 1));
    EXPECT_EQ(normalized({}), Vec2{});
}

} // namespace
} // namespace hooke::test
