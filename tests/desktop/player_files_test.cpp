#include "desktop/walker.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct PlayerFiles : WindowedTest {
    std::string players(std::string_view name) const { return read_file(file("data/walker") / name); }

    void take_a_step(const std::vector<std::string>& flags = {}) {
        ASSERT_NO_FATAL_FAILURE(open(flags));
        act("key Right");
        ASSERT_TRUE(tells("steps", "1"));
    }
};

TEST_F(PlayerFiles, EachSignalThatAsksTheGameToEndKeepsItsSavesAndItsRecording) {
    int steps = 0;
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        ASSERT_NO_FATAL_FAILURE(take_a_step({"--record", "walk.replay"}));
        EXPECT_EQ(game->stop(signal), 0) << game->errors();
        EXPECT_THAT(players("saved.txt"), HasSubstr(fmt::format("\"steps\" {}", ++steps)));
        EXPECT_THAT(read_file(file("walk.replay")), testing::EndsWith("\nend\n"));
    }
}

TEST_F(PlayerFiles, AFaultInMidGameKeepsTheSaves) {
    EXPECT_EQ(play({"--frames", "100000", "--fail"}), 1);
    EXPECT_THAT(players("saved.txt"), HasSubstr("\"progress\" 7"));
}

TEST_F(PlayerFiles, ARecordingOutlivesTheKillingOfItsGame) {
    ASSERT_NO_FATAL_FAILURE(open({"--record", "walk.replay"}));
    act("keydown Right sleep 0.2 keyup Right click 1");
    ASSERT_TRUE(tells("clicks", "1"));
    game->stop(SIGKILL);
    const std::string played_to = told("x");

    EXPECT_EQ(play({"--headless", "--replay", "walk.replay", "--screenshot", "end.png"}), 0);
    EXPECT_THAT(game->errors(), HasSubstr("walk.replay: the recording has no end"));
    EXPECT_EQ(told("x"), played_to);
}

TEST_F(PlayerFiles, ARecordingPlaysIntoTheCrashThatEndedIt) {
    ASSERT_NO_FATAL_FAILURE(open({"--record", "walk.replay"}));
    act("key Return");
    ASSERT_EQ(game->wait(), -1);
    EXPECT_EQ(play({"--headless", "--replay", "walk.replay"}), -1);
}

TEST_F(PlayerFiles, AReplayIsShownWithThePlayersOptionsAndChangesNoFile) {
    folder.write("data/walker/config.ini", "[camera]\nstiffness = 9\nstale = 1\n");
    folder.write("data/walker/saved.txt", "damaged");
    ASSERT_EQ(play({"--headless", "--frames", "1", "--record", "walk.replay"}), 0);
    std::string text = read_file(file("walk.replay"));
    folder.write("walk.replay", text.insert(text.rfind("end"), "3 pause right\n"));

    EXPECT_EQ(play({"--replay", "walk.replay"}), 0) << game->errors();
    EXPECT_EQ(told("stiffness"), "9");
    EXPECT_EQ(told("volume"), "0");
    EXPECT_EQ(players("config.ini"), "[camera]\nstiffness = 9\nstale = 1\n");
    EXPECT_EQ(players("saved.txt"), "damaged");
}

TEST_F(PlayerFiles, FaultsInThemAreToldAndTheGamePlaysOn) {
    folder.write("data/walker/config.ini", "[audio]\nfootsteps = 1\nvolume = 0.5\n");
    folder.write("data/walker/saved.txt", "hooke-save 1\nversion 1\n\"steps\" \"many\"\nend\n");
    ASSERT_NO_FATAL_FAILURE(take_a_step());
    EXPECT_EQ(game->stop(), 0);
    EXPECT_EQ(told("volume"), "0.5");
    EXPECT_THAT(game->errors(), HasSubstr("walker/config.ini:2: unknown key \"footsteps\""));
    EXPECT_THAT(game->errors(), HasSubstr("walker/saved.txt: \"steps\" is text"));
    EXPECT_THAT(players("saved.txt"), HasSubstr("\"steps\" 1"));
}

TEST_F(PlayerFiles, AFolderThatCannotBeMadeIsReportedAndLostProgressIsAFailure) {
    folder.write("data", "a file where the folder should be");
    EXPECT_EQ(play({"--frames", "1"}), 0);
    EXPECT_THAT(game->errors(), testing::AllOf(HasSubstr("cannot make a folder"), HasSubstr(file("data").string())));
    ASSERT_NO_FATAL_FAILURE(take_a_step());
    EXPECT_EQ(game->stop(), 1);
}

TEST_F(PlayerFiles, ASaveOrAnOptionThatCannotBeWrittenEndsWithStatusOne) {
    create_directories(file("data/walker/saved.txt"));
    ASSERT_NO_FATAL_FAILURE(take_a_step());
    EXPECT_EQ(game->stop(), 1);
    EXPECT_THAT(game->errors(), HasSubstr("the game is not saved"));

    permissions(folder.write("data/walker/config.ini", ""), std::filesystem::perms::owner_read);
    ASSERT_NO_FATAL_FAILURE(open({}));
    act("key p");
    ASSERT_TRUE(tells("volume", "0"));
    EXPECT_EQ(game->stop(), 1);
    EXPECT_THAT(game->errors(), HasSubstr("config.ini: cannot write it"));
}

TEST_F(PlayerFiles, ARenamedProgramFindsTheSameFolder) {
    ASSERT_NO_FATAL_FAILURE(take_a_step());
    ASSERT_EQ(game->stop(), 0);
    std::filesystem::copy_file(program.front(), file("walker-1.1 (copy)"));
    program = {file("walker-1.1 (copy)").string()};
    EXPECT_EQ(play({"--frames", "1"}), 0);
    EXPECT_EQ(told("saved"), "1");
}

} // namespace
} // namespace hooke::test
