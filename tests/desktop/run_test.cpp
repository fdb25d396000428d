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
        folder.write("walk.replay", fmt::format("{}{}", idle.substr(0, idle.rfind("3\ncheck")), there_and_back));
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

TEST_F(Run, AFaultInMidGameEndsWithStatusOneAndKeepsTheRecording) {
    EXPECT_EQ(play({"--headless", "--fail", "--record", "fault.replay"}), 1);
    EXPECT_EQ(game->errors(), "the walker has tripped\n");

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

TEST_F(Run, AnOutputReplacesOnlyAnEarlierOneOfItsKind) {
    folder.write("later.tmx", "<map/>");
    for (const char* flag : {"--record", "--trace", "--screenshot"}) {
        EXPECT_EQ(play({"--headless", flag, "later.tmx"}), 1);
        EXPECT_THAT(game->errors(), HasSubstr("later.tmx: it would overwrite"));
        EXPECT_EQ(read_file(file("later.tmx")), "<map/>");

        folder.write("out", "");
        EXPECT_EQ(play({"--headless", "--frames", "1", flag, "out"}), 0);
        EXPECT_EQ(play({"--headless", "--frames", "1", flag, "out"}), 0);
    }
}

TEST_F(Run, AnOutputThatCannotBeWrittenIsRefusedBeforePlay) {
    folder.write("obstacle", "a file where the folder should be");
    for (const char* flag : {"--record", "--trace", "--screenshot"}) {
        EXPECT_EQ(play({"--headless", "--fail", flag, "obstacle/out"}), 1);
        EXPECT_THAT(game->errors(), testing::StartsWith("obstacle/out: cannot write it"));
    }
    EXPECT_EQ(play({"--headless", "--fail", "--record", "/dev/full"}), 1);
    EXPECT_THAT(game->errors(), testing::StartsWith("/dev/full: cannot write it"));
}

TEST_F(Run, AWriteThatFailsEndsWithStatusOne) {
    EXPECT_EQ(play({"--headless", "--frames", "1", "--trace", "/dev/full"}), 1);
    EXPECT_EQ(play({"--headless", "--frames", "1", "--screenshot", "/dev/full"}), 1);
    program.insert(program.begin(), {"sh", "-c", R"(exec "$0" "$@" >/dev/full)"});
    EXPECT_EQ(play({"--help"}), 1);
    EXPECT_THAT(game->errors(), HasSubstr("standard output: cannot write it"));
}

TEST_F(Run, AGameThatCannotStartLeavesAnEarlierRecordingAlone) {
    write_replay();
    const std::string earlier = read_file(file("walk.replay"));
    EXPECT_EQ(play({"--frames", "1", "--record", "walk.replay"}), 1);
    EXPECT_EQ(read_file(file("walk.replay")), earlier);
}

TEST_F(Run, AHeadlessRunNeitherReadsNorWritesThePlayersFolder) {
    write_replay();
    EXPECT_FALSE(exists(file("data")));
    const auto options = folder.write("data/walker/config.ini", "[camera]\nstiffness = 9\nstale = 1\n");
    const auto saved = folder.write("data/walker/saved.txt", "damaged");
    EXPECT_EQ(play({"--headless", "--fail"}), 1);
    EXPECT_EQ(play({"--headless", "--frames", "1", "--screenshot", "shot.png"}), 0);
    EXPECT_EQ(told("stiffness"), "45");
    EXPECT_EQ(read_file(options), "[camera]\nstiffness = 9\nstale = 1\n");
    EXPECT_EQ(read_file(saved), "damaged");
}

TEST_F(Run, AnInterruptedHeadlessRunEndsItsRecordingAndIsNoSuccess) {
    start({"--headless", "--frames", "1000000000", "--record", "long.replay"});
    ASSERT_TRUE(eventually([&] { return exists(file("long.replay")); }));
    EXPECT_EQ(game->stop(SIGINT), 128 + SIGINT);
    EXPECT_THAT(read_file(file("long.replay")), testing::EndsWith("\nend\n"));
}

TEST_F(Run, AReplayThatGoesAstrayEndsWithStatusOneAndSaysWhere) {
    ASSERT_EQ(play({"--headless", "--frames", "200", "--record", "idle.replay"}), 0);
    std::string text = read_file(file("idle.replay"));
    folder.write("idle.replay", text.replace(text.rfind("\n60\n"), 4, "\n60 left\n"));
    EXPECT_EQ(play({"--headless", "--replay", "idle.replay"}), 1);
    EXPECT_THAT(game->errors(),
                HasSubstr("idle.replay: the replay stops matching the game between 0:02.00 and 0:03.00"));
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
