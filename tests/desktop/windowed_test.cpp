#include "desktop/walker.hpp"

#include <hooke/render/picture.hpp>

namespace hooke::test {
namespace {

TEST_F(WindowedTest, EditingTheConfigChangesTheCameraAndABadEditLeavesTheGameRunning) {
    folder.write("config.ini", "[camera]\nzoom = 1\n");
    ASSERT_NO_FATAL_FAILURE(open({"--config", "config.ini"}));

    folder.write("config.ini", "[camera]\nzoom = 2 ; nearer\n");
    ASSERT_TRUE(tells("zoom", "2"));

    folder.write("config.ini", "[camera]\nzoom = much\n");
    ASSERT_TRUE(eventually([&] { return game->errors().find("config.ini:2") != std::string::npos; }));
    act("key Right");
    ASSERT_TRUE(tells("steps", "1"));
    EXPECT_EQ(told("zoom"), "2");

    folder.write("config.ini", "[camera]\nzoom = 0.5\n");
    EXPECT_TRUE(tells("zoom", "0.5"));
    EXPECT_EQ(game->stop(), 0);
}

TEST_F(WindowedTest, WhatIsPlayedAndRecordedInAWindowReplaysWithoutOne) {
    ASSERT_NO_FATAL_FAILURE(open({"--record", "walk.replay"}));
    act("keydown Right");
    ASSERT_TRUE(tells("steps", "1"));
    ASSERT_EQ(game->stop(), 0) << game->errors();
    const std::string played_to = told("x");
    EXPECT_NE(played_to, "1000");

    ASSERT_EQ(play({"--headless", "--replay", "walk.replay", "--screenshot", "end.png"}), 0) << game->errors();
    EXPECT_EQ(told("x"), played_to);
}

TEST_F(WindowedTest, FramesEndsTheGameWithAScreenshotOfTheWindow) {
    ASSERT_EQ(play({"--frames", "3", "--screenshot", "shot.png"}), 0) << game->errors();
    const Picture shot = load_picture(file("shot.png"));
    ASSERT_EQ(shot.size(), (Int2{1280, 720}));
    EXPECT_EQ((shot[{640, 360}]), Color::rgb(0xFF0000));
}

TEST_F(WindowedTest, AFaultInAScriptedRunEndsItWithoutWaitingOnABox) {
    EXPECT_EQ(play({"--frames", "100000", "--fail"}), 1);
    EXPECT_THAT(game->errors(), testing::HasSubstr("the walker has tripped"));
}

} // namespace
} // namespace hooke::test
