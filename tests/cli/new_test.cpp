#include "new.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct NewProject : testing::Test {
    ScratchFolder scratch;
    std::filesystem::path prefix = std::filesystem::path{HOOKE_BIN_DIR}.parent_path();

    std::string build_file_of(const std::string& folder) const {
        write_project(scratch.path() / folder, prefix);
        return read_file(scratch.path() / folder / "CMakeLists.txt");
    }
};

TEST_F(NewProject, TheProgramIsNamedAfterTheFolder) {
    EXPECT_THAT(build_file_of("space-cats/"), HasSubstr("hooke_add_game(space-cats main.cpp)"));
}

TEST_F(NewProject, AFoldersNameNeverBecomesCMakeCode) {
    EXPECT_THAT(build_file_of("My Game) ${x}#2"), HasSubstr("hooke_add_game(My_Game_x_2 main.cpp)"));
    EXPECT_THAT(build_file_of("test"), HasSubstr("hooke_add_game(my_test main.cpp)"));
    EXPECT_THAT(build_file_of("游戏"), HasSubstr("hooke_add_game(game main.cpp)"));
}

TEST_F(NewProject, TiledIsToldOfHookesClasses) {
    write_project(scratch.path(), prefix);
    EXPECT_THAT(read_file(scratch.path() / "assets/hooke.tiled-project"), HasSubstr("camera_zone"));
}

TEST_F(NewProject, HookesOwnPlaceStaysText) {
    scratch.write("odd]] ${x}/share/hooke/template/CMakeLists.txt", "HINTS @prefix@");
    prefix = scratch.path() / "odd]] ${x}";
    EXPECT_EQ(build_file_of("game"), "HINTS [=[" + prefix.string() + "]=]");
}

TEST_F(NewProject, ThePrintedCommandsQuoteTheFolder) {
    EXPECT_THAT(write_project(scratch.path() / "it's $HOME", prefix), HasSubstr(R"(/it'\''s $HOME')"));
}

TEST_F(NewProject, AFolderThatIsNotEmptyIsLeftAlone) {
    const auto mine = scratch.write("main.cpp", "mine");
    EXPECT_THAT(error_of([&] { write_project(scratch.path(), prefix); }), HasSubstr("not empty"));
    EXPECT_EQ(read_file(mine), "mine");
}

} // namespace
} // namespace hooke::test
