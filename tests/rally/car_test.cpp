#include "rally/car/car.hpp"
#include "support/matchers.hpp"

#include <hooke/app/game.hpp>

namespace dustline {
namespace {

using hooke::test::is_near;

// One car on an empty plain, facing along x.
struct SkidPan : hooke::Scene {
    using Scene::Scene;
    void update(float dt) override { car.drive(command, handling, dt); }

    Car car{*this, {}};
    Command command;
    Handling handling{.top_speed = 400,
                      .acceleration = 400,
                      .braking = 600,
                      .reverse_speed = 100,
                      .drag = 1,
                      .turn_rate = 120,
                      .turn_speed = 100,
                      .steering = 10,
                      .grip = 12,
                      .carry = 0.6F,
                      .drift_grip = 2,
                      .drift_turn = 1.25F,
                      .charge_time = 0.5F,
                      .boost = 1.5F,
                      .boost_time = 1};
};

struct Driving : testing::Test {
    hooke::Vec2 drive(const Command& command, float seconds) {
        pan.command = command;
        for (long tick = std::lround(seconds * 60.0F); tick > 0; --tick) {
            game.tick();
        }
        return car.motion();
    }

    hooke::Game game{{}, hooke::scene_factory<SkidPan>()};
    SkidPan& pan = *game.find<SkidPan>();
    Car& car = pan.car;
};

TEST_F(Driving, FullThrottleReachesTopSpeedInAStraightLine) {
    EXPECT_THAT(drive({.throttle = 1}, 10), is_near({400, 0}, 0.5F));
    EXPECT_EQ(car.body().position().y, 0);
}

TEST_F(Driving, ACoastingCarSlowsByItsDrag) {
    car.place({}, 0, 300);
    EXPECT_NEAR(drive({}, 1).x, 300 / std::exp(1.0F), 0.5F);
}

TEST_F(Driving, TheBrakeStopsTheCarAndThenReversesIt) {
    pan.handling.drag = 0;
    car.place({}, 0, 300);
    EXPECT_NEAR(drive({.brake = 1}, 0.5F).x, 0, 0.5F);
    EXPECT_NEAR(drive({.brake = 1}, 2).x, -100, 0.5F);
}

TEST_F(Driving, AParkedCarDoesNotTurn) {
    drive({.steer = 1}, 1);
    EXPECT_EQ(car.body().angle(), 0);
}

TEST_F(Driving, RightIsClockwiseForwardsAndAnticlockwiseInReverse) {
    drive({.steer = 1, .throttle = 1}, 2);
    EXPECT_NEAR(car.body().spin(), 120, 0.5F);
    drive({.steer = 1, .brake = 1}, 3);
    EXPECT_NEAR(car.body().spin(), -120, 0.5F);
}

TEST_F(Driving, GripStopsASideSlide) {
    car.body().set_velocity({0, 200});
    EXPECT_THAT(drive({}, 1), is_near({0, 0}, 0.1F));
}

TEST_F(Driving, ATurnThatGripsBecomesASlideInADrift) {
    car.place({}, 0, 400);
    drive({.steer = 1, .throttle = 1}, 1);
    EXPECT_FALSE(car.sliding());
    drive({.steer = 1, .throttle = 1, .drift = true}, 1);
    EXPECT_TRUE(car.sliding());
    EXPECT_NEAR(car.body().spin(), 150, 0.5F);
}

TEST_F(Driving, ALongDriftEarnsABoostThatRunsOut) {
    car.place({}, 0, 400);
    drive({.steer = 1, .throttle = 1, .drift = true}, 1);
    EXPECT_GT(drive({.throttle = 1}, 0.95F).x, 450);
    EXPECT_NEAR(drive({.throttle = 1}, 8).x, 400, 0.5F);
}

TEST_F(Driving, DriftWithoutASlideEarnsNothing) {
    drive({.throttle = 1, .drift = true}, 3);
    drive({.throttle = 1}, 0.1F);
    EXPECT_FALSE(car.boosting());
}

TEST_F(Driving, AWallStopsTheCarAndItCanSteerFree) {
    pan.spawn({.body = hooke::Body::fixed,
               .shape = hooke::Shape::polygon({.points = {{600, -2000}, {600, 2000}}, .closed = false})});
    drive({.throttle = 1}, 6);
    EXPECT_NEAR(car.body().position().x, 582, 2);
    drive({.steer = 1, .throttle = 1}, 2);
    EXPECT_GT(car.motion().x, 100);
}

} // namespace
} // namespace dustline
