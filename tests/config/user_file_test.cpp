#include "config/sample_settings.hpp"
#include "support/matchers.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

struct UserFile : testing::Test {
    ConfigFiles files{"[camera]\nmass = 2\n"};

    std::filesystem::path aside(int number) const {
        return fmt::format("{}.damaged-{}", files.user_file.string(), number);
    }
};

TEST_F(UserFile, ItsGoodLinesAreKeptAndTheRestSetAside) {
    using std::string_literals::operator""s;
    const std::string good = "; mine\r\n[audio]\r\nvolume = 0.5\r\n";
    int number = 0;
    for (const std::string& bad : {"footsteps = 1\n"s, "[camera]\nmass = heavy\nstiffness = -1"s, "volume = 0.1\n"s,
                                   "[hero]\nspeed = 1\n"s, "[camera\nmass = 5\n"s, "nonsense"s, "\0\0\0"s}) {
        write_file(files.user_file, good + bad);
        const Config config = files.open();
        EXPECT_EQ(config.get<Sample>(), (Sample{.mass = 2, .volume = 0.5F})) << bad;
        EXPECT_THAT(config.problem(), testing::StartsWith(files.user_file.string() + ":"));
        EXPECT_THAT(config.problem(), testing::HasSubstr(aside(++number).filename().string()));
        EXPECT_EQ(read_file(aside(number)), good + bad);

        EXPECT_THAT(read_file(files.user_file), testing::StartsWith(good));
        EXPECT_EQ(files.open().values(), config.values());
        EXPECT_EQ(files.open().problem(), "");
    }
}

TEST_F(UserFile, AHugeOneIsSetAsideUnread) {
    write_file(files.user_file, std::string(2'000'000, 'x'));
    EXPECT_THAT(files.open().problem(), testing::HasSubstr("over the limit"));
    EXPECT_EQ(file_size(aside(1)), 2'000'000U);
}

TEST_F(UserFile, OneThatCannotBeReadIsReported) {
    create_directories(files.user_file);
    EXPECT_THAT(files.open().problem(), testing::HasSubstr("settings.ini: cannot read it"));
}

TEST_F(UserFile, ItIsLeftAloneWhenOptionsAreNotKept) {
    const std::string text = "[audio]\nvolume = 0.5\nfootsteps = 1\n";
    write_file(files.user_file, text);
    Config config = files.open({.keeps_options = false});
    EXPECT_EQ(config.get<Sample>().volume, 0.5F);
    config.set_option("audio.volume", 0.0F);
    files.edit("");
    files.play(config, 3.0);
    EXPECT_EQ(config.get<Sample>(), Sample{.volume = 0});
    EXPECT_EQ(read_file(files.user_file), text);
    EXPECT_FALSE(exists(aside(1)));
}

TEST_F(UserFile, TwoCopiesKeepEachOthersOptions) {
    Config first = files.open();
    Config second = files.open();
    first.set_option("audio.volume", 0.5F);
    second.set_option("walls.enabled", false);
    EXPECT_EQ(files.open().get<Sample>(), (Sample{.mass = 2, .walls = false, .volume = 0.5F}));
}

TEST_F(UserFile, AnOptionIsSavedEvenIfTheFileWasDamagedMeanwhile) {
    Config config = files.open();
    write_file(files.user_file, "[walls]\nenabled = no\n[aud");
    config.set_option("audio.volume", 0.5F);
    EXPECT_EQ(files.open().get<Sample>(), (Sample{.mass = 2, .walls = false, .volume = 0.5F}));
}

TEST_F(UserFile, AnOptionThatCouldNotBeSavedGoesWithTheNext) {
    const std::filesystem::path obstacle = files.folder.write("user", "a file where the folder should be");
    Config config = files.open();
    config.set_option("audio.volume", 0.5F);
    EXPECT_FALSE(config.options_saved());
    std::filesystem::remove(obstacle);
    config.set_option("walls.enabled", false);
    EXPECT_TRUE(config.options_saved());
    EXPECT_EQ(config.problem(), "");
    EXPECT_EQ(files.open().values(), config.values());
}

TEST_F(UserFile, EachBrokenFilesMessageStaysUntilThatFileIsMended) {
    Config config = files.open();
    files.edit("[camera]\nmass = heavy\n");
    write_file(files.user_file, "[audio]\nvolume = loud\n");
    files.play(config, 0.45);
    EXPECT_THAT(config.problem(), testing::AllOf(testing::HasSubstr("heavy"), testing::HasSubstr("loud")));
    files.edit("[camera]\nmass = 3\n");
    files.play(config, 0.45);
    EXPECT_THAT(config.problem(),
                testing::AllOf(testing::Not(testing::HasSubstr("heavy")), testing::HasSubstr("loud")));
    EXPECT_EQ(config.get<Sample>().mass, 3.0F);
}

TEST_F(UserFile, ResettingAnOptionTakesOutItsLineAlone) {
    write_file(files.user_file, "; mine\n[camera]\nmass = 3\nstiffness = 9\n");
    Config config = files.open({.assignments = {"camera.mass=4"}});
    config.reset_options(std::vector<std::string>{"camera.mass", "audio.volume"});
    EXPECT_EQ(config.get<Sample>(), (Sample{.stiffness = 9, .mass = 2}));
    EXPECT_EQ(read_file(files.user_file), "; mine\n[camera]\nstiffness = 9\n");
    EXPECT_TRUE(config.options_saved());
}

TEST_F(UserFile, OfSeveralOptionsNoneIsSetIfOneIsRefused) {
    Config config = files.open();
    EXPECT_THROW(config.set_options({{"audio.volume", 0.5F}, {"camera.mass", -1.0F}}), Error);
    EXPECT_EQ(config.get<Sample>(), (Sample{.mass = 2}));
}

} // namespace
} // namespace hooke::test
