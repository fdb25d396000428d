#include "config/api/file_watcher.hpp"
#include "config/sample_settings.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

struct Reload : testing::Test {
    ConfigFiles files{"[camera]\nstiffness = 120\nmass = 2\n"};
    Config config = files.open();
};

TEST_F(Reload, ASaveTakesEffectWithinHalfASecond) {
    files.play(config, 0.01);
    files.edit("[camera]\nstiffness = 130\n");
    EXPECT_TRUE(files.play(config, 0.45));
    EXPECT_EQ(config.get<Sample>(), Sample{.stiffness = 130});
}

TEST_F(Reload, AFileThatIsBeingWrittenDisturbsNothing) {
    std::filesystem::remove(files.file);
    EXPECT_FALSE(files.play(config, 1.0));
    files.edit("");
    EXPECT_FALSE(files.play(config, 1.0));
    files.edit("[camera]\nstiffness = 12");
    EXPECT_FALSE(files.play(config, 0.15));
    EXPECT_EQ(config.problem(), "");
    files.edit("[camera]\nstiffness = 120\nmass = 3\n");
    files.play(config, 0.45);
    EXPECT_EQ(config.get<Sample>(), (Sample{.stiffness = 120, .mass = 3}));
}

TEST_F(Reload, ABadFileKeepsTheLastGoodValuesAndItsMessageUntilMended) {
    files.edit("[camera]\nstiffness = 5\nmass = heavy\n");
    EXPECT_FALSE(files.play(config, 10.0));
    EXPECT_THAT(config.problem(), testing::HasSubstr("config.ini:3: camera.mass"));
    files.edit("[camera]\nstiffness = 5\n");
    EXPECT_TRUE(files.play(config, 0.45));
    EXPECT_EQ(config.problem(), "");
}

TEST_F(Reload, AFileThatStaysAwayIsReported) {
    std::filesystem::remove(files.file);
    EXPECT_FALSE(files.play(config, 3.0));
    EXPECT_THAT(config.problem(), testing::HasSubstr("cannot read it"));
}

TEST_F(Reload, AFileThatStaysEmptyMeansTheDefaults) {
    files.edit("");
    files.play(config, 3.0);
    EXPECT_EQ(config.get<Sample>(), Sample{});
}

TEST_F(Reload, AnEditWinsOverThePanelForThatKeyAlone) {
    config.set("camera.stiffness", 10.0F);
    config.set("camera.mass", 5.0F);
    files.edit("[camera]\nstiffness = 130\nmass = 2\n");
    files.play(config, 0.45);
    EXPECT_EQ(config.get<Sample>(), (Sample{.stiffness = 130, .mass = 5}));
}

TEST_F(Reload, ItsOwnSaveDoesNotUndoALaterChange) {
    config.set("camera.mass", 5.5F);
    config.save();
    config.set("camera.mass", 6.0F);
    EXPECT_FALSE(files.play(config, 1.0));
    EXPECT_EQ(config.get<Sample>().mass, 6.0F);
}

TEST_F(Reload, PollingAllocatesNothing) {
    EXPECT_EQ(allocations_in([&] { files.play(config, 2.0); }), 0U);
}

TEST(FileWatcher, ReportsFilesSavedTogetherOnce) {
    const ScratchFolder folder;
    FileWatcher watcher;
    watcher.watch(folder.write("level.tmx", "a"));
    watcher.watch(folder.path() / "new.png");
    folder.write("level.tmx", "ab");
    folder.write("new.png", "c");
    int reports = 0;
    for (int frame = 0; frame < 300; ++frame) {
        reports += watcher.poll(frame / 60.0) ? 1 : 0;
    }
    EXPECT_EQ(reports, 1);
}

} // namespace
} // namespace hooke::test
