#include "app/api/settings.hpp"
#include "app/panel/slider_scale.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

TEST(SliderScale, AWideRangeIsLogarithmicAboutTheTypicalValue) {
    const SliderScale scale{{0.01F, 1.0e6F}, 60};
    EXPECT_EQ(scale.value_at(0), 2);
    EXPECT_EQ(scale.value_at(0.5F), 60);
    EXPECT_EQ(scale.value_at(1), 1800);
}

TEST(SliderScale, ANarrowRangeIsEven) { EXPECT_EQ((SliderScale{{0, 1}, 0.8F}.value_at(0.25F)), 0.25F); }

TEST(SliderScale, ARangeAboutZeroHasItInTheMiddle) { EXPECT_EQ((SliderScale{{-4096, 4096}, 0}.value_at(0.5F)), 0); }

TEST(SliderScale, EverySettingsSliderHoldsItsDefaultAndRisesWithinItsRange) {
    const Schema schema = framework_schema();
    for (const Setting& setting : schema.settings()) {
        if (const auto* typical = std::get_if<float>(&schema.defaults().find(setting.name)->second)) {
            const SliderScale scale{setting.range, *typical};
            EXPECT_NEAR(scale.value_at(scale.place_of(*typical)), *typical, 0.005F * *typical + 1e-4F) << setting.name;
            EXPECT_GE(scale.value_at(0), setting.range.min) << setting.name;
            EXPECT_LT(scale.value_at(0.4F), scale.value_at(0.6F)) << setting.name;
            EXPECT_LE(scale.value_at(1), setting.range.max) << setting.name;
        }
    }
}

} // namespace
} // namespace hooke::test
