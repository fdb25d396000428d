#include "app/tape_player.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/app/replay.hpp>
#include <hooke/core/random.hpp>
#include <hooke/input/input.hpp>

#include <gtest/gtest.h>

#include <utility>

namespace hooke::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view sample_replay = R"(hooke-replay 2
tick_rate 120
seed 4000000000
setting hero.name "true"
setting hero.speed 170.1
setting hero.swims true
flag "solid" "Ground \"A\"" "C:\\b"
saved_data "one\ntwo"
level "hills.tmx" f000000000000001
30
10 right confirm
check 00000000000000ff 1204.50 -8.25
2 right confirm
1 right 2:up=0.5 @world=10.125,-3 @screen=4,5 @size=640,360
2
end
)";

std::vector<InputFrame> frames_on(const Tape& tape, const std::vector<std::string>& actions) {
    std::vector<InputFrame> frames;
    for (TapePlayer player{tape, actions}; !player.done();) {
        frames.push_back(player.next());
    }
    return frames;
}

TEST(ReplayFile, ReadsEveryPartAndWritesTheSameText) {
    const Replay replay = Replay::parse(sample_replay);
    EXPECT_EQ(replay.tick_rate, 120);
    EXPECT_EQ(replay.seed, 4'000'000'000U);
    EXPECT_EQ(replay.settings, (Overrides{{"hero.name", "true"}, {"hero.speed", 170.1F}, {"hero.swims", true}}));
    EXPECT_EQ(replay.flags, (GivenFlags{{"solid", {"Ground \"A\"", "C:\\b"}}}));
    EXPECT_EQ(replay.saved_data, "one\ntwo");
    EXPECT_EQ(replay.levels.at(0), (Replay::LevelHash{"hills.tmx", 0xF000000000000001}));
    EXPECT_EQ(replay.tape.ticks(), 45U);
    EXPECT_EQ(replay.checks.at(0).tick, 40U);
    EXPECT_TRUE(replay.checks.at(0).state.matches({255, {1204.5, -8.25}}));
    EXPECT_FALSE(replay.cut_short);
    EXPECT_EQ(replay.to_text(), sample_replay);
}

TEST(ReplayFile, FindsActionsByNameInAnyOrder) {
    const Bindings bindings{{.players = 2}};
    const auto frames = frames_on(Replay::parse(sample_replay).tape, bindings.action_names());
    EXPECT_EQ(frames.at(29), InputFrame{});
    EXPECT_EQ(frames.at(30), InputFrame(FrameComposer{bindings}.hold("right").hold("confirm")));
    EXPECT_EQ(frames.at(42).levels[1][bindings.index_of("up")], InputFrame::full / 2);
    EXPECT_EQ(frames.at(44).pointer, Vec2(10.125F, -3.0F));
    EXPECT_EQ(frames.at(44).screen_size, Vec2(640, 360));
}

TEST(ReplayFile, AnyInputComesBackExactly) {
    const std::vector<std::string> actions{"a", "b", "c"};
    Random random{1};
    Replay replay{.tape = Tape{actions}};
    std::vector<InputFrame> frames;
    for (InputFrame frame; frames.size() < 5000; frames.push_back(frame)) {
        if (random.chance(0.7F)) {
            frame.levels.at(frames.size() % 4).at(frames.size() % 3) =
                InputFrame::level_of(random.between(-0.5F, 1.5F));
        } else if (random.chance(0.5F)) {
            frame.pointer = frame.screen_pointer = {random.between(-1e6F, 1e6F), random.between(-1.0F, 1.0F)};
        }
        replay.tape.append(frame);
    }
    const ScratchFolder folder;
    replay.save(folder.path() / "run.replay");
    EXPECT_TRUE(frames_on(Replay::load(folder.path() / "run.replay").tape, actions) == frames);
}

TEST(ReplayFile, FiveMinutesOfKeysTakeAFewKilobytes) {
    const Bindings bindings;
    Replay replay{.tape = Tape{bindings.action_names()}};
    for (int tick = 0; tick < 5 * 60 * 60; ++tick) {
        replay.tape.append(FrameComposer{bindings}.hold("right").hold("up", tick % 60 < 20 ? 1.0F : 0.0F));
    }
    EXPECT_LT(replay.to_text().size(), 7000U);
}

TEST(ReplayFile, ReadsAFileEditedOnWindows) {
    EXPECT_EQ(Replay::parse("\xEF\xBB\xBFhooke-replay 1\r\n# run\r\n\r\n  5\tright \r\nend\r\n\r\n").tape.ticks(), 5U);
    EXPECT_EQ(Replay::parse("hooke-replay 1\r5 right\r end").tape.ticks(), 5U);
}

TEST(ReplayFile, OneThatIsCutShortPlaysItsWholeLines) {
    const std::size_t first_ticks = sample_replay.find("\n30\n") + 4;
    for (std::size_t size = 0; size + 1 < sample_replay.size(); ++size) {
        const std::string_view cut = sample_replay.substr(0, size);
        if (size < first_ticks) {
            EXPECT_THAT(error_of([&] { Replay::parse(cut); }), testing::StartsWith("replay:"));
        } else {
            EXPECT_TRUE(Replay::parse(cut).cut_short);
            EXPECT_EQ(Replay::parse(cut).to_text(), fmt::format("{}end\n", cut.substr(0, cut.rfind('\n') + 1)));
        }
    }
    EXPECT_THAT(error_of([] { Replay::parse("hooke-replay 1\n30\n"); }), HasSubstr("cut short"));
}

TEST(ReplayFile, AFaultGivesItsLineAndCause) {
    for (const auto& [line, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"tick_rate 0", "run.replay:2: expected a whole number from 1 to 10000"},
             {"sed 1", "did you mean \"seed\"?"},
             {"seed 1 2", "too many"},
             {"setting a.b nan", "expected a number"},
             {"flag \"level", "closing quote"},
             {"99999999999999999999 up", "expected a whole number"},
             {"50000000\n1", "run.replay:3: a replay holds 50000000 ticks"},
             {"1 5:up", "from 1 to 4"},
             {"1 up=2", "write 0 to 1"},
             {"1 Up", "cannot name an action"},
             {"1 @world=1", "expected X,Y"},
             {"1 @size=640,-1", "expected a screen's width and height"},
             {"check 0 0 0", "must follow some ticks"},
             {"1\ncheck 0 0", "run.replay:3: expected a number"},
             {"end\n1", "more after"},
         }) {
        const std::string text = fmt::format("hooke-replay 1\n{}\nend\n", line);
        EXPECT_THAT(error_of([&] { Replay::parse(text, "run.replay"); }), HasSubstr(message));
    }
    EXPECT_THAT(error_of([] { Replay::parse("hooke-replay 3\n"); }), HasSubstr("format 3"));
    EXPECT_THAT(error_of([] { Replay::parse(std::string(2'000'001, '\n')); }), HasSubstr("over the limit"));
}

TEST(ReplayFile, OnlyAnActionThatIsUsedMustExistInTheGame) {
    const Bindings bindings;
    Tape tape{{"lft", "fly"}};
    tape.append({});
    EXPECT_EQ(frames_on(tape, bindings.action_names()).size(), 1U);
    tape.append({.levels = {{{InputFrame::full}}}});
    EXPECT_THAT(error_of([&] { frames_on(tape, bindings.action_names()); }), HasSubstr("did you mean \"left\"?"));
}

} // namespace
} // namespace hooke::test
