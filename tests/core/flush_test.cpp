// No test can cut the power, so this program has an fsync of its own in the place of the system's.
#ifdef __linux__

#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/core/file.hpp>

#include <unistd.h>

#include <cerrno>
#include <functional>

namespace hooke::test {
namespace {

// Is told of each file that is flushed, and gives an errno or zero.
std::function<int(const std::filesystem::path&)>& fake_disk() {
    static std::function<int(const std::filesystem::path&)> disk;
    return disk;
}

struct Flush : testing::Test {
    ~Flush() override { fake_disk() = {}; }

    ScratchFolder folder;
    std::filesystem::path file = folder.write("saved.txt", "old");
};

TEST_F(Flush, NewBytesReachTheDiskBeforeTheyTakeTheFilesName) {
    std::vector<std::string> steps;
    fake_disk() = [&](const std::filesystem::path& flushed) {
        steps.push_back(fmt::format("{} is flushed, and the file is {}",
                                    is_directory(flushed) ? "the folder" : read_file(flushed), read_file(file)));
        return 0;
    };
    write_file(file, "new");
    EXPECT_THAT(steps, testing::ElementsAre("new is flushed, and the file is old",
                                            "the folder is flushed, and the file is new"));
}

TEST_F(Flush, OneThatFailsLeavesTheOldFile) {
    fake_disk() = [](const std::filesystem::path& /*flushed*/) { return ENOSPC; };
    EXPECT_THAT(error_of([&] { write_file(file, "new"); }), testing::HasSubstr("saved.txt: cannot write it: No space"));
    EXPECT_EQ(read_file(file), "old");
}

} // namespace
} // namespace hooke::test

extern "C" int fsync(int fd) {
    const auto& disk = hooke::test::fake_disk();
    errno = disk ? disk(fmt::format("/proc/self/fd/{}", fd)) : 0;
    return errno == 0 ? 0 : -1;
}

#endif
