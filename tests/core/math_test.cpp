#include <hooke/core/math.hpp>

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

TEST(Math, NormalizingGivesLengthOneAndLeavesZeroAlone) {
    EXPECT_EQ(normalized({3, -4}), Vec2(0.6F, -0.8F));
    EXPECT_EQ(normalized({0, 0.25F}), Vec2(0, 1));
    EXPECT_EQ(normalized({}), Vec2{});
}

TEST(Math, AnAngleIsTheNearestFloatWhateverTheCLibrary) {
    for (int x = -40; x <= 40; ++x) {
        for (int y = -40; y <= 40; ++y) {
            const long double exact = std::atan2(static_cast<long double>(y), static_cast<long double>(x));
            ASSERT_EQ(radians_of(Vec2{x, y}), static_cast<float>(exact)) << x << ", " << y;
        }
    }
}

} // namespace
} // namespace hooke::test
