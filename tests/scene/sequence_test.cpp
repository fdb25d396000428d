#include <hooke/core/error.hpp>
#include <hooke/scene/timers.hpp>

#include <gtest/gtest.h>

#include <string>

namespace hooke::test {
namespace {

struct SequenceTest : testing::Test {
    Timers timers;
    std::string log;
    float value = 10;

    auto say(char letter) {
        return [this, letter] { log += letter; };
    }
    void tick(int ticks) {
        for (; ticks > 0; --ticks) {
            timers.advance(1.0F / 60);
            log += '.';
        }
    }
};

TEST_F(SequenceTest, ATweenIsEasedAndEndsExactlyAtItsGoal) {
    const TimerId tween = timers.tween(value, 0.3F, 1, Ease::in_quad);
    tick(30);
    EXPECT_NEAR(value, 10 - 9.7F / 4, 1e-3F);
    EXPECT_TRUE(timers.running(tween));
    tick(30);
    EXPECT_EQ(value, 0.3F);
    EXPECT_FALSE(timers.running(tween));
}

TEST_F(SequenceTest, PointsAndColoursAreTweenedAndAnOvershootWrapsNoColour) {
    Vec2 point{};
    Color color = Color::rgb(0x0000FF);
    timers.tween(point, {10, -20}, 1);
    timers.tween(color, Color::rgb(0xFF0000), 1, Ease::out_back);
    tick(36);
    EXPECT_NEAR(point.y, -12, 1e-3F);
    EXPECT_EQ(color, Color::rgb(0xFF0000));
}

TEST_F(SequenceTest, StepsFollowOneAnotherWithoutAGap) {
    timers.run(Sequence{}.then(say('a')).then(say('b')).wait(0.05F).then(say('c')).wait(0).then(say('d')));
    tick(4);
    EXPECT_EQ(log, "ab..cd..");
}

TEST_F(SequenceTest, OneYesEndsOneWait) {
    const auto yes = [] { return true; };
    timers.run(Sequence{}.wait_until(yes).then(say('a')).wait_until(yes).then(say('b')).wait(0.03F).then(say('c')));
    tick(4);
    EXPECT_EQ(log, "a.b..c.");
}

TEST_F(SequenceTest, ALoopKeepsTimeAndStartsEachTweenFromWhereItIs) {
    int rounds = 0;
    timers.run(Sequence{}.tween(value, 1, 0.07F).tween(value, 0, 0.03F).then([&] { ++rounds; }).repeat());
    tick(603);
    EXPECT_EQ(rounds, 100);
    EXPECT_NEAR(value, 5.0F / 7, 0.01F);
}

TEST_F(SequenceTest, ALoopThatTakesNoTimeGoesRoundOnceATick) {
    timers.run(Sequence{}.then(say('a')).repeat());
    const TimerId empty = timers.run(Sequence{}.repeat());
    tick(2);
    EXPECT_EQ(log, "a.a.");
    EXPECT_FALSE(timers.running(empty));
}

TEST_F(SequenceTest, OneMayBeAppendedAnyNumberOfTimesUnlessItRepeats) {
    Sequence knock = Sequence{}.then(say('a')).wait(0.05F);
    timers.run(Sequence{}.append(knock).append(knock).then(say('b')));
    tick(6);
    EXPECT_EQ(log, "a..a...b.");
    EXPECT_THROW(Sequence{}.append(knock.repeat()), Error);
}

TEST_F(SequenceTest, AStepMayCancelItsSequence) {
    TimerId self{};
    self = timers.run(Sequence{}.then([&] { timers.cancel(self); }).then(say('a')));
    tick(2);
    EXPECT_EQ(log, "..");
}

TEST_F(SequenceTest, StepsThatMakeNoSenseAreRefused) {
    EXPECT_THROW(Sequence{}.wait(-1), Error);
    EXPECT_THROW(Sequence{}.then({}), Error);
    EXPECT_THROW(Sequence{}.wait_until({}), Error);
}

} // namespace
} // namespace hooke::test
