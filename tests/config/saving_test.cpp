#include "config/sample_settings.hpp"
#include "support/matchers.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

using testing::HasSubstr;

std::string after_saving(std::string_view text, const Overrides& changes) {
    const ConfigFiles files{text};
    Config config = files.open();
    for (const auto& [name, value] : changes) {
        config.set(name, value);
    }
    config.save();
    EXPECT_TRUE(config.unsaved().empty());
    EXPECT_EQ(files.open().values(), config.values());
    return read_file(files.file);
}

TEST(Saving, ChangesOnlyTheBytesOfChangedValues) {
    EXPECT_EQ(after_saving("\xEF\xBB\xBF; mine\r\n[Camera]\r\n  Stiffness:  '90'  # pull\r\nmass = 2.00\r\n",
                           {{"camera.stiffness", 120.5F}, {"camera.mass", 2.0F}, {"audio.volume", 1.0F}}),
              "\xEF\xBB\xBF; mine\r\n[Camera]\r\n  Stiffness:  120.5  # pull\r\nmass = 2.00\r\n");
}

TEST(Saving, AddsAMissingKeyUnderItsSection) {
    EXPECT_EQ(after_saving("[camera]\r\nmass = 2 ; kg\r\n\r\n; walls\r\n[walls]",
                           {{"camera.stiffness", 9.0F}, {"walls.enabled", false}}),
              "[camera]\r\nmass = 2 ; kg\r\nstiffness = 9\r\n\r\n; walls\r\n[walls]\r\nenabled = false");
}

TEST(Saving, AddsAMissingSectionAtTheEnd) {
    EXPECT_EQ(after_saving("camera.mass = 2", {{"camera.stiffness", 9.0F}}),
              "camera.mass = 2\n\n[camera]\nstiffness = 9\n");
}

TEST(Saving, TextStaysText) {
    EXPECT_EQ(after_saving("[window]\ntitle = ; none", {{"window.title", "Level #1; \"go\""}}),
              "[window]\ntitle = 'Level #1; \"go\"' ; none");
    EXPECT_THAT(error_of([] { after_saving("", {{"window.title", "a\n[camera]\nmass = 5"}}); }), HasSubstr("one line"));
}

TEST(Saving, KeepsAnEditThatHasNotBeenReloadedYet) {
    ConfigFiles files{"[camera]\nmass = 2\n"};
    Config config = files.open();
    config.set("camera.stiffness", 9.0F);
    files.edit("[camera]\nmass = 3\n");
    config.save();
    files.play(config, 0.45);
    EXPECT_EQ(config.get<Sample>(), (Sample{.stiffness = 9, .mass = 3}));
}

TEST(Saving, AFailureSaysWhyAndLosesNothing) {
    const ConfigFiles files{"[camera]\nmass = 2\n"};
    Config config = files.open();
    config.set("camera.mass", 3.0F);
    std::filesystem::permissions(files.file, std::filesystem::perms::owner_read);
    EXPECT_THAT(error_of([&] { config.save(); }), HasSubstr("read-only"));
    EXPECT_EQ(read_file(files.file), "[camera]\nmass = 2\n");
    EXPECT_EQ(config.unsaved(), (Overrides{{"camera.mass", 3.0F}}));
}

TEST(Saving, AnInstalledGameWritesTheUsersFile) {
    const ConfigFiles files{"[camera]\nmass = 2\n"};
    Config config = files.open({.installed = true});
    config.set("camera.mass", 3.0F);
    config.save();
    EXPECT_EQ(read_file(files.file), "[camera]\nmass = 2\n");
    EXPECT_EQ(read_file(files.user_file), "[camera]\nmass = 3\n");
}

TEST(Saving, AnOlderOptionDoesNotHideASavedValue) {
    const ConfigFiles files{""};
    Config config = files.open();
    config.set_option("audio.volume", 0.5F);
    config.set("audio.volume", 0.25F);
    config.save();
    EXPECT_EQ(files.open().get<Sample>().volume, 0.25F);
}

TEST(Saving, LeavesTheCommandLineOutAndKeepsTheValueInEffect) {
    const ConfigFiles files{""};
    Config config = files.open({.assignments = {"camera.mass=4", "camera.stiffness=7"}});
    config.set("camera.mass", 5.0F);
    config.save();
    EXPECT_EQ(read_file(files.file), "[camera]\nmass = 5\n");
    EXPECT_EQ(config.get<Sample>().mass, 5.0F);
}

TEST(Options, GoIntoTheUsersFileAtOnceWithoutThePanelsChanges) {
    const ConfigFiles files{""};
    Config config = files.open({.assignments = {"audio.volume=0"}});
    config.set("camera.mass", 3.0F);
    config.set_option("audio.volume", 0.5F);
    EXPECT_EQ(config.get<Sample>().volume, 0.5F);
    EXPECT_EQ(read_file(files.user_file), "[audio]\nvolume = 0.5\n");
    EXPECT_EQ(read_file(files.file), "");
}

TEST(Options, HoldForTheRunWhenTheyCannotBeSaved) {
    ConfigFiles files{""};
    files.folder.write("user", "a file where the folder should be");
    Config config = files.open();
    config.set_option("audio.volume", 0.5F);
    EXPECT_THAT(config.problem(), HasSubstr("cannot write it"));
    files.edit("[camera]\nmass = 2\n");
    files.play(config, 0.45);
    EXPECT_EQ(config.get<Sample>(), (Sample{.mass = 2, .volume = 0.5F}));
}

} // namespace
} // namespace hooke::test
