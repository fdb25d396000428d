#include "new.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct NewProject : testing::Test {
    ScratchFolder scratch;
    std::filesystem::path prefix = std::filesystem::path{HOOKE_BIN_DIR}.parent_path();

    std::string make(const std::filesystem::path& folder) const {
        std::string commands;
        write_project(folder, prefix, [&](const std::string& told) { commands = told; });
        return commands;
    }

    std::string build_file_of(const std::string& folder) const {
        make(scratch.path() / folder);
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

TEST_F(NewProject, ANameIsNeverOneOfCMakesKeywords) {
    EXPECT_THAT(build_file_of("RUNTIME"), HasSubstr("hooke_add_game(runtime main.cpp)"));
    EXPECT_THAT(build_file_of("INSTALL"), HasSubstr("hooke_add_game(my_install main.cpp)"));
}

TEST_F(NewProject, APathThatCMakeCannotBuildInIsRefused) {
    for (const std::string& name : std::vector<std::string>{"a;b", "a:b", "a|b", "a\"b", "a\\b", "a$(b)", "a[b", "a\nb",
                                                            "a;b/game", std::string(252, 'a')}) {
        EXPECT_THAT(error_of([&] { make(scratch.path() / name); }), HasSubstr("CMake cannot")) << name;
    }
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST_F(NewProject, AFailureLeavesNothingBehind) {
    for (const char* folder : {".", "games/new/cats"}) {
        const auto fail = [](const std::string&) { throw Error{"no room"}; };
        EXPECT_EQ(error_of([&] { write_project(scratch.path() / folder, prefix, fail); }), "no room");
        EXPECT_TRUE(std::filesystem::is_empty(scratch.path())) << folder;
    }
}

TEST_F(NewProject, TiledIsToldOfHookesClasses) {
    make(scratch.path());
    EXPECT_THAT(read_file(scratch.path() / "assets/hooke.tiled-project"), HasSubstr("camera_zone"));
}

TEST_F(NewProject, HookesOwnPlaceStaysText) {
    scratch.write("odd]] ${x}/share/hooke/template/CMakeLists.txt", "HINTS @prefix@");
    prefix = scratch.path() / "odd]] ${x}";
    EXPECT_EQ(build_file_of("game"), "HINTS [=[" + prefix.string() + "]=]");
}

TEST_F(NewProject, ThePrintedCommandsQuoteTheFolder) {
    EXPECT_THAT(make(scratch.path() / "it's $HOME"), HasSubstr(R"(/it'\''s $HOME')"));
}

TEST_F(NewProject, AFolderThatIsNotEmptyIsLeftAlone) {
    const auto mine = scratch.write("main.cpp", "mine");
    EXPECT_THAT(error_of([&] { make(scratch.path()); }), HasSubstr("not empty"));
    EXPECT_EQ(read_file(mine), "mine");
}

} // namespace
} // namespace hooke::test
