#include "rally/meeting.hpp"
#include "rally/race/best_lap.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

namespace dustline::test {
namespace {

TEST(RaceRules, TheCarsWaitForTheCountdown) {
    Meeting meeting{"solo", {"race.countdown=2"}};
    const hooke::InputFrame flat_out = meeting.game.compose().hold("accelerate");
    meeting.run(119, flat_out);
    EXPECT_EQ(meeting.racer(0).car.motion().x, 0);
    EXPECT_EQ(meeting.racer(1).car.motion().x, 0);
    meeting.run(3, flat_out);
    EXPECT_GT(meeting.racer(0).car.motion().x, 0);
}

TEST(RaceRules, ALonePlayerMayUseTheSecondPlayersKeys) {
    Meeting meeting{"solo", {"race.countdown=0"}};
    meeting.run(30, meeting.game.compose().player(1).hold("accelerate"));
    EXPECT_GT(meeting.racer(0).car.motion().x, 100);
}

TEST(RaceRules, TwoPlayersEachDriveTheirOwnCar) {
    Meeting meeting{"split", {"race.countdown=0"}};
    meeting.run(30, meeting.game.compose().player(1).hold("accelerate"));
    EXPECT_EQ(meeting.racer(0).car.motion().x, 0);
    EXPECT_GT(meeting.racer(1).car.motion().x, 100);
    EXPECT_EQ(meeting.scene().race().leader().index, 1);
}

TEST(RaceRules, TheRivalGetsRoundAloneButSetsNoRecord) {
    Meeting meeting{"solo", {"race.laps=1"}};
    meeting.run(40 * 60);
    EXPECT_TRUE(meeting.racer(1).time);
    EXPECT_FALSE(best_lap(meeting.scene().saved()));
    EXPECT_FALSE(meeting.scene().is_over());
}

TEST(RaceRules, OnlyAQuickerLapReplacesTheBest) {
    hooke::SavedData saved;
    EXPECT_TRUE(keep_if_best(saved, 30));
    EXPECT_FALSE(keep_if_best(saved, 31));
    EXPECT_TRUE(keep_if_best(saved, 29));
    EXPECT_EQ(best_lap(saved), 29);
}

TEST(RaceRules, AStoredBestThatIsNoTimeCanBeBeaten) {
    auto saved = hooke::SavedData::parse("hooke-save 1\nversion 1\n\"best_lap\" \"quick\"\nend\n", 1);
    EXPECT_FALSE(best_lap(saved));
    EXPECT_TRUE(keep_if_best(saved, 30));
    EXPECT_EQ(best_lap(saved), 30);
}

TEST(RaceRules, AStragglerInASharedViewIsTowedAtAPrice) {
    Meeting meeting{"shared", {"race.countdown=0", "race.tow_distance=300", "race.tow_penalty=2"}};
    for (int tick = 0; tick < 600 && !meeting.racer(1).towed; ++tick) {
        meeting.drive({300, 0});
    }
    meeting.run(1);
    EXPECT_EQ(meeting.racer(1).penalty, 2);
    EXPECT_NEAR(meeting.racer(0).laps.progress(), 260, 10);
    EXPECT_NEAR(meeting.racer(1).laps.progress(), 190, 10);
}

TEST(RaceRules, PenaltiesCountTowardsTheRaceTime) {
    Meeting meeting{"shared", {"race.laps=2", "race.countdown=0", "race.tow_distance=300"}};
    while (!meeting.scene().is_over() && meeting.scene().time() < 120) {
        meeting.drive({330, meeting.racer(1).laps.done() == 0 ? 200.0F : 330.0F});
    }
    const Racer& towed = meeting.racer(1);
    EXPECT_GT(towed.penalty, 0);
    EXPECT_NEAR(towed.time.value_or(0), towed.laps.times().at(0) + towed.laps.times().at(1) + towed.penalty, 0.001F);
    EXPECT_EQ(meeting.scene().race().leader().index, 0);
}

TEST(RallyTicks, ASteadyOneAllocatesNothing) {
    Meeting meeting{"split", {"race.countdown=0"}};
    const auto drive_a_second = [&] {
        for (int tick = 0; tick < 60; ++tick) {
            meeting.drive({300, 300});
        }
    };
    drive_a_second();
    drive_a_second();
    EXPECT_EQ(hooke::test::allocations_in(drive_a_second), 0);
}

TEST(RallyMenus, TheTitleStartsTheModeThatIsChosen) {
    Meeting meeting{{}};
    meeting.press("down", 1);
    meeting.press("down");
    meeting.press("confirm");
    meeting.run(60);
    ASSERT_NE(meeting.game.find<RaceScene>(), nullptr);
    EXPECT_EQ(meeting.scene().camera_count(), 2);
}

TEST(RallyMenus, EitherPlayerPausesTheClock) {
    Meeting meeting{"split", {}};
    meeting.press("pause", 1);
    const float clock = meeting.scene().race().clock();
    meeting.run(30);
    EXPECT_EQ(meeting.scene().race().clock(), clock);
    meeting.press("confirm");
    EXPECT_GT(meeting.scene().race().clock(), clock);
}

TEST(RallyMenus, AnUnknownModeIsNamedWithTheNearest) {
    EXPECT_THAT(hooke::test::error_of([] {
                    const Meeting meeting{"splt", {}};
                }),
                testing::HasSubstr("did you mean \"split\""));
}

} // namespace
} // namespace dustline::test
