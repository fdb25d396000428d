#include <hooke/core/ease.hpp>

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

TEST(Easing, EachGoesFromZeroToOneWithoutAJump) {
    for (int index = 0; index <= static_cast<int>(Ease::in_out_bounce); ++index) {
        const auto ease = static_cast<Ease>(index);
        EXPECT_EQ(eased(ease, -1), 0);
        EXPECT_EQ(eased(ease, 1), 1);
        for (int step = 0; step < 1000; ++step) {
            const float time = static_cast<float>(step) / 1000;
            ASSERT_NEAR(eased(ease, time), eased(ease, time + 0.001F), 0.02F) << index << " at " << time;
        }
    }
}

TEST(Easing, TheFamiliesHaveTheirUsualShapes) {
    EXPECT_FLOAT_EQ(eased(Ease::in_quad, 0.5F), 0.25F);
    EXPECT_FLOAT_EQ(eased(Ease::out_cubic, 0.5F), 0.875F);
    EXPECT_FLOAT_EQ(eased(Ease::in_out_quad, 0.75F), 0.875F);
    EXPECT_NEAR(eased(Ease::out_sine, 1.0F / 3), 0.5F, 1e-5F);
    EXPECT_NEAR(eased(Ease::in_expo, 0.9F), 0.5F, 1e-3F);
    EXPECT_NEAR(eased(Ease::out_back, 0.58F), 1.1F, 1e-3F);
    EXPECT_NEAR(eased(Ease::out_elastic, 0.15F), 1.35F, 0.01F);
    EXPECT_NEAR(eased(Ease::out_bounce, 1 / 2.75F), 1, 1e-4F);
    EXPECT_NEAR(eased(Ease::out_bounce, 1.5F / 2.75F), 0.75F, 1e-4F);
}

} // namespace
} // namespace hooke::test
