#include "desktop/walker.hpp"

#include <hooke/render/picture.hpp>

namespace hooke::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view there_and_back = "40 right\n25 up left\n30\nend\n";

struct Run : WalkerTest {
    // One column of a trace, without its header.
    std::vector<std::string> column(std::string_view trace, std::size_t index) const {
        const std::string text = read_file(file(trace));
        std::vector<std::string> cells;
        for (const std::string_view line : split(trimmed(text), '\n')) {
            cells.emplace_back(split(line, ',').at(index));
        }
        return {cells.begin() + 1, cells.end()};
    }

    // A real recording, for its header, with other input.
    void write_replay() {
        ASSERT_EQ(play({"--headless", "--frames", "3", "--record", "walk.replay"}), 0);
        const std::string idle = read_file(file("walk.replay"));
        folder.write("walk.replay", fmt::format("{}{}", idle.substr(0, idle.rfind("3\nend")), there_and_back));
    }
};

TEST_F(Run, HelpEndsWithStatusZeroAndListsTheGamesOwnFlags) {
    EXPECT_EQ(play({"--help"}), 0);
    EXPECT_THAT(game->output(), HasSubstr("--fail"));
}

TEST_F(Run, AnUnknownFlagEndsWithStatusTwo) {
    EXPECT_EQ(play({"--headless", "--frmaes", "3"}), 2);
    EXPECT_THAT(game->errors(), HasSubstr("--frmaes"));
}

TEST_F(Run, ABadConfigEndsWithStatusOneAndNamesItsLine) {
    folder.write("bad.ini", "[camera]\nstifness = 3\n");
    EXPECT_EQ(play({"--config", "bad.ini"}), 1);
    EXPECT_THAT(game->errors(), HasSubstr("bad.ini:2: unknown key \"stifness\""));
    EXPECT_EQ(game->output(), "");
}

TEST_F(Run, WithoutADisplayItSaysWhatToDo) {
    EXPECT_EQ(play({"--frames", "1"}), 1);
    EXPECT_THAT(game->errors(), HasSubstr("--headless"));
}

TEST_F(Run, AFaultInMidGameEndsWithStatusOneAndKeepsSavesAndRecording) {
    EXPECT_EQ(play({"--headless", "--fail", "--record", "fault.replay"}), 1);
    EXPECT_EQ(game->errors(), "the walker has tripped\n");
    EXPECT_THAT(read_file(file("data/walker/saved.txt")), HasSubstr("\"progress\" 7"));

    EXPECT_EQ(play({"--headless", "--replay", "fault.replay"}), 1);
    EXPECT_EQ(game->errors(), "the walker has tripped\n");
}

TEST_F(Run, AnOutputNeverOverwritesAnInputOrAnotherOutput) {
    folder.write("mine.ini", "[camera]\nmass = 2\n");
    for (const char* flag : {"--record", "--trace", "--screenshot"}) {
        EXPECT_EQ(play({"--headless", "--config", "mine.ini", flag, "./mine.ini"}), 1);
        EXPECT_THAT(game->errors(), HasSubstr("would overwrite"));
        EXPECT_EQ(read_file(file("mine.ini")), "[camera]\nmass = 2\n");
    }
    EXPECT_EQ(play({"--headless", "--record", "both", "--trace", "both"}), 1);
}

TEST_F(Run, AFolderForARecordingIsRefusedBeforePlay) {
    EXPECT_EQ(play({"--headless", "--record", "."}), 1);
    EXPECT_THAT(game->errors(), HasSubstr("it is a folder"));
    EXPECT_EQ(game->output(), "");
}

TEST_F(Run, ALeadingZeroIsNotOctalAndAMissingFolderIsMade) {
    ASSERT_EQ(play({"--headless", "--frames", "010", "--trace", "new/trace.csv"}), 0);
    EXPECT_THAT(column("new/trace.csv", 0), testing::SizeIs(11));
}

TEST_F(Run, FramesCountsTheFramesAfterTheFirst) {
    ASSERT_EQ(play({"--headless", "--frames", "5", "--fps", "10", "--trace", "trace.csv"}), 0);
    EXPECT_THAT(column("trace.csv", 0), testing::ElementsAre("0", "0.1", "0.2", "0.3", "0.4", "0.5"));
}

TEST_F(Run, AScreenshotShowsAssetsFoundFromAnotherFolder) {
    ASSERT_EQ(play({"--headless", "--frames", "2", "--screenshot", "shot.png", "--set", "window.scale=1"}), 0);
    const Picture shot = load_picture(file("shot.png"));
    ASSERT_EQ(shot.size(), (Int2{640, 360}));
    EXPECT_EQ((shot[{320, 180}]), Color::rgb(0xFF0000));
    EXPECT_EQ((shot[{20, 20}]), Color::rgb(0x0000FF));
    EXPECT_EQ(told("stiffness"), "45");
}

TEST_F(Run, TwoRunsOfAReplayWriteTheSameTrace) {
    write_replay();
    ASSERT_EQ(play({"--headless", "--replay", "walk.replay", "--trace", "first.csv"}), 0);
    ASSERT_EQ(play({"--headless", "--replay", "walk.replay", "--trace", "second.csv"}), 0);
    EXPECT_EQ(column("first.csv", 0).size(), 96U);
    EXPECT_EQ(read_file(file("first.csv")), read_file(file("second.csv")));
}

TEST_F(Run, AnotherStiffnessMovesTheCameraButNotTheTarget) {
    write_replay();
    ASSERT_EQ(play({"--headless", "--replay", "walk.replay", "--trace", "usual.csv"}), 0);
    ASSERT_EQ(play({"--headless", "--replay", "walk.replay", "--trace", "soft.csv", "--set", "camera.stiffness=9"}), 0);
    for (const std::size_t camera : {1U, 2U}) {
        EXPECT_NE(column("usual.csv", camera), column("soft.csv", camera));
    }
    for (const std::size_t target : {5U, 6U}) {
        EXPECT_EQ(column("usual.csv", target), column("soft.csv", target));
        EXPECT_NE(column("usual.csv", target).front(), column("usual.csv", target).back());
    }
}

} // namespace
} // namespace hooke::test
