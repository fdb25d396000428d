#include "support/matchers.hpp"

#include <hooke/camera/spring.hpp>

#include <cmath>
#include <limits>
#include <numbers>

namespace hooke::test {
namespace {

using testing::HasSubstr;

Motion after_steps(const Spring& spring, Motion motion, float goal, int steps, float dt) {
    for (int step = 0; step < steps; ++step) {
        motion = spring.step(motion, goal, dt);
    }
    return motion;
}

class SpringRegime : public testing::TestWithParam<float> {};

TEST_P(SpringRegime, MatchesAFineIntegrationOfHookesLaw) {
    const Spring spring{.stiffness = 200, .damping = GetParam(), .mass = 2};
    const auto goal_at = [](double time) { return 500.0 - 300.0 * time; };
    constexpr int fine_steps = 2000;
    constexpr double fine = 1.0 / 60 / fine_steps;
    const auto pull = [&](double time, double x, double v) {
        return (-200 * (x - goal_at(time)) - GetParam() * v) / 2;
    };

    Motion exact{.value = 0, .velocity = -700};
    double x = exact.value;
    double v = exact.velocity;
    for (int frame = 0; frame < 120; ++frame) {
        for (int step = 0; step < fine_steps; ++step) { // the midpoint method
            const double time = frame / 60.0 + step * fine;
            const double middle_v = v + pull(time, x, v) * fine / 2;
            v += pull(time + fine / 2, x + v * fine / 2, middle_v) * fine;
            x += middle_v * fine;
        }
        exact = spring.step(exact, static_cast<float>(goal_at(frame / 60.0)),
                            static_cast<float>(goal_at((frame + 1) / 60.0)), 1.0F / 60);
        ASSERT_NEAR(exact.value, x, 0.01) << "frame " << frame;
        ASSERT_NEAR(exact.velocity, v, 0.1) << "frame " << frame;
    }
}

TEST_P(SpringRegime, BehavesAsItsTraitsSay) {
    const Spring spring{.stiffness = 200, .damping = GetParam(), .mass = 2};
    Motion motion;
    float peak = 1.0F;
    float last_astray = 0.0F;
    for (int millisecond = 1; millisecond < 8000; ++millisecond) {
        motion = spring.step(motion, 1.0F, 0.001F);
        peak = std::max(peak, motion.value);
        last_astray = std::abs(motion.value - 1.0F) > 0.02F ? static_cast<float>(millisecond) / 1000 : last_astray;
    }
    const SpringTraits traits = traits_of(spring);
    EXPECT_NEAR(traits.frequency, 5 / std::numbers::pi, 1e-4);
    EXPECT_NEAR(traits.damping_ratio, GetParam() / 40, 1e-5);
    EXPECT_NEAR(traits.overshoot, peak - 1.0F, 0.001);
    EXPECT_NEAR(traits.settle_time, last_astray, 0.003);
}

INSTANTIATE_TEST_SUITE_P(UnderCriticalAndOver, SpringRegime, testing::Values(8.0F, 39.999F, 40.0F, 40.001F, 150.0F));

TEST(Spring, CoversTheSameWayWhateverTheStep) {
    const Spring spring{.stiffness = 100, .damping = 20.0F};
    EXPECT_NEAR(after_steps(spring, {}, 500, 15, 1.0F / 30).value, 479.786, 0.002);
    EXPECT_NEAR(after_steps(spring, {}, 500, 72, 1.0F / 144).value, 479.786, 0.002);
    EXPECT_NEAR(after_steps(spring, {}, 500, 1, 0.5F).value, 479.786, 0.002);
}

TEST(Spring, TrailsAMovingGoalByTheSameWayWhateverTheStep) {
    const Spring spring{.stiffness = 100};
    for (const int rate : {30, 60, 144}) {
        const float dt = 1.0F / static_cast<float>(rate);
        Motion motion;
        for (int step = 0; step < 3 * rate; ++step) {
            motion =
                spring.step(motion, 400 * dt * static_cast<float>(step), 400 * dt * static_cast<float>(step + 1), dt);
        }
        EXPECT_NEAR(1200 - motion.value, 80, 0.01) << rate;
    }
    EXPECT_FLOAT_EQ(traits_of(spring).lag * 400, 80);
}

TEST(Spring, SurvivesLongStepsAndGreatStiffnessWithoutOvershoot) {
    for (const Spring& spring : {Spring{100, 20.0F}, Spring{1.0e6F, 2000.0F}, Spring{1.0e6F, 1.0e5F, 0.01F}}) {
        EXPECT_THAT(spring.step({}, 500, 2.0F).value, testing::AllOf(testing::Gt(499.9F), testing::Le(500)));
        EXPECT_THAT(spring.step({}, 500, 1.0F / 60).value, testing::AllOf(testing::Gt(0), testing::Le(500)));
    }
}

TEST(Spring, StepsOfNoTimeChangeNothing) {
    const Motion motion = after_steps({}, {.value = 3, .velocity = 7}, 500, 300, 0.0F);
    EXPECT_EQ(motion.value, 3);
    EXPECT_EQ(motion.velocity, 7);
}

TEST(Spring, CanBeMadeFromItsTraits) {
    const SpringTraits bouncy = traits_of(spring_with_settle_time(0.8F, 0.1F, 3));
    EXPECT_NEAR(bouncy.settle_time, 0.8F, 0.001);
    EXPECT_NEAR(bouncy.overshoot, 0.1F, 0.001);
    EXPECT_EQ(spring_with_settle_time(0.5F, 0).damping, std::nullopt);

    const SpringTraits slow = traits_of(spring_with_frequency(2, 1.5F, 3));
    EXPECT_FLOAT_EQ(slow.frequency, 2);
    EXPECT_FLOAT_EQ(slow.damping_ratio, 1.5F);
}

TEST(Spring, WithoutDampingNeverSettles) {
    EXPECT_EQ(traits_of({.damping = 0.0F}).settle_time, std::numeric_limits<float>::infinity());
}

TEST(Spring, RefusesWhatNoSpringCanDo) {
    EXPECT_THAT(error_of([] { Spring{.stiffness = 0}.step({}, 1, 1); }), HasSubstr("above 0"));
    EXPECT_THAT(error_of([] { Spring{}.step({}, 1, -1); }), HasSubstr("cannot step"));
    EXPECT_THAT(error_of([] { spring_with_settle_time(1, 1); }), HasSubstr("no spring settles"));
}

} // namespace
} // namespace hooke::test
