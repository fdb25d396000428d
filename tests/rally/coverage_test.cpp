#include "rally/meeting.hpp"
#include "rally/race/best_lap.hpp"
#include "rally/ui/theme.hpp"

#include <hooke/render/window.hpp>

namespace dustline::test {
namespace {

hooke::Vec2 position_of(const Racer& racer) { return racer.car.body().position(); }

TEST(RecordedLap, IsCompletedWithNoLeakInAnyFrame) {
    const auto file = Meeting::in_source_tree().assets / "replays/lap.replay";
    Meeting meeting{{.config = Meeting::settings(), .replay = hooke::Replay::load(file)}};
    while (meeting.game.running()) {
        const hooke::Vec2 before = position_of(meeting.racer(0));
        meeting.game.tick();
        ASSERT_TRUE(meeting.films(0, 0, before));
    }
    ASSERT_EQ(meeting.racer(0).laps.done(), 1);
    EXPECT_EQ(best_lap(meeting.scene().saved()), meeting.racer(0).laps.times().front());
    EXPECT_TRUE(meeting.scene().is_over());
}

std::vector<hooke::View> film_of_the_lap(const std::string& setting) {
    const auto file = Meeting::in_source_tree().assets / "replays/lap.replay";
    Meeting meeting{{.config = Meeting::settings({"shake.scale=0", setting}), .replay = hooke::Replay::load(file)}};
    return hooke::test::film_of(meeting.game);
}

// A crash jolts the view with the car, walls or none.
TEST(RecordedLap, TheWallsMoveTheViewButNeverJoltIt) {
    using hooke::test::jolt_at;
    using hooke::test::jolt_limit;
    const std::vector<hooke::View> film = film_of_the_lap("walls.enabled=true");
    const std::vector<hooke::View> free = film_of_the_lap("walls.enabled=false");
    ASSERT_EQ(film.size(), free.size());
    float furthest = 0;
    for (std::size_t tick = 2; tick < film.size(); ++tick) {
        const float limit = jolt_limit / film[tick].pose.zoom; // at speed the view is twice as high
        ASSERT_LE(jolt_at(film, tick), std::max(limit, 1.05F * jolt_at(free, tick))) << "tick " << tick;
        furthest = std::max(furthest, glm::distance(film[tick].pose.position, free[tick].pose.position));
    }
    EXPECT_GT(furthest, 50);
}

TEST(Coverage, AtSpeedTheViewOpensUpAndTheCarFacesUpFromBelowTheMiddle) {
    Meeting meeting{"solo", {"race.countdown=0"}};
    meeting.run(170, meeting.game.compose().hold("accelerate"));
    const hooke::View view = meeting.scene().camera().view();
    EXPECT_NEAR(view.pose.angle, meeting.racer(0).car.body().angle() + 90, 1);
    EXPECT_LT(view.pose.zoom, 0.7F);
    EXPECT_GT(view.to_screen(position_of(meeting.racer(0))).y, 220);
}

// Plays a lap that blue drives more slowly. It is filmed by the first camera and the last.
void expect_both_in_view(const std::string& mode) {
    Meeting meeting{mode, {"race.laps=1"}};
    while (!meeting.racer(0).time) {
        const std::array before{position_of(meeting.racer(0)), position_of(meeting.racer(1))};
        meeting.drive({360, 280});
        ASSERT_TRUE(meeting.films(0, 0, before[0]));
        ASSERT_TRUE(meeting.films(meeting.scene().camera_count() - 1, 1, before[1]));
        ASSERT_LT(meeting.scene().time(), 60);
    }
}

TEST(Coverage, ASharedViewHoldsBothCars) { expect_both_in_view("shared"); }

TEST(Coverage, EachHalfOfASplitScreenHoldsItsCar) { expect_both_in_view("split"); }

TEST(Coverage, ASplitScreenShowsEachPlayersColourOnTheirSide) {
    Meeting meeting{"split", {}};
    hooke::Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    meeting.game.draw(window);
    const hooke::Picture picture = window.screenshot();
    EXPECT_EQ((picture[{20, 12}]), theme::red);
    EXPECT_EQ((picture[{490, 12}]), theme::blue);
}

} // namespace
} // namespace dustline::test
