#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

namespace hooke::test {
namespace {

namespace fs = std::filesystem;

TEST(File, WritingReplacesTheFileAndLeavesNothingElse) {
    const ScratchFolder folder;
    folder.write("save", "old");
    EXPECT_EQ(read_file(folder.write("save", "new")), "new");
    EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
}

#ifndef _WIN32 // where only an administrator may make one
TEST(File, WritingThroughALinkKeepsTheLink) {
    const ScratchFolder folder;
    const fs::path real = folder.write("real", "old");
    fs::create_symlink(real, folder.path() / "link");
    EXPECT_TRUE(fs::is_symlink(folder.write("link", "new")));
    EXPECT_EQ(read_file(real), "new");
}
#endif

TEST(File, ANameInUtf8IsTheSameNameOnDisk) {
    const ScratchFolder folder;
    EXPECT_EQ(read_file(folder.write("été 日本 🎮", "kept")), "kept");
    const fs::path listed = fs::directory_iterator { folder.path() } -> path().filename();
    EXPECT_TRUE(listed.u16string() == u"été 日本 🎮");
    EXPECT_EQ(listed.string(), "été 日本 🎮");
}

TEST(File, AReadOnlyFileStaysWhole) {
    const ScratchFolder folder;
    const fs::path file = folder.write("save", "old");
    fs::permissions(file, fs::perms::owner_read);
    EXPECT_THAT(error_of([&] { write_file(file, "new"); }), testing::HasSubstr("read-only"));
    EXPECT_EQ(read_file(file), "old");
}

TEST(File, AskingWhetherOneCanBeWrittenChangesNothing) {
    const ScratchFolder folder;
    const fs::path file = folder.write("save", "old");
    require_writable(file);
    require_writable(folder.path() / "new");
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
    EXPECT_THAT(error_of([&] { require_writable(file / "within"); }), testing::HasSubstr("cannot write it"));
}

TEST(File, ReadingRefusesAFolderAndAFileOverTheLimit) {
    const ScratchFolder folder;
    EXPECT_THAT(error_of([&] { read_file(folder.path()); }), testing::HasSubstr("cannot read"));
    EXPECT_THAT(error_of([&] { read_file(folder.write("big", "12345"), 4); }), testing::HasSubstr("limit is 4"));
}

TEST(File, AMissingFilePointsToOneOfNearlyItsName) {
    const ScratchFolder folder;
    folder.write("hero.png", "");
    const auto fault_of = [&](const char* name) { return error_of([&] { read_file(folder.path() / name); }); };
    if (!fs::exists(folder.path() / "Hero.png")) { // Windows ignores case
        EXPECT_THAT(fault_of("Hero.png"), testing::EndsWith(R"(; did you mean "hero.png"?)"));
    }
    EXPECT_THAT(fault_of("heor.png"), testing::EndsWith(R"(; did you mean "hero.png"?)"));
    EXPECT_THAT(fault_of("castle.tmx"), testing::Not(testing::HasSubstr("hero")));
    EXPECT_THAT(fault_of("absent/hero.png"), testing::Not(testing::HasSubstr("did you mean")));
}

} // namespace
} // namespace hooke::test
