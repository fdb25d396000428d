#include "desktop/walker.hpp"

#include <algorithm>

namespace hooke::test {
namespace {

// Places in the window.
constexpr std::string_view stiffness_slider = "1085 40";
constexpr std::string_view further_along_it = "1150 40";
constexpr std::string_view stiffness_field = "1220 40";
constexpr std::string_view save_button = "945 700";
constexpr std::string_view revert_button = "1030 700";
constexpr std::string_view the_game = "300 200";

constexpr std::string_view config_text =
    "; Mine.\r\n[camera]\r\nmass=1\r\nstiffness = {}   ; how hard\r\n\r\n[view]\r\n";

struct PanelTest : WindowedTest {
    void SetUp() override {
        ASSERT_NO_FATAL_FAILURE(WindowedTest::SetUp());
        folder.write("config.ini", fmt::format(config_text, 60));
        ASSERT_NO_FATAL_FAILURE(open({"--config", "config.ini"}));
        act("key F1 Right");
        ASSERT_TRUE(tells("steps", "1")); // the panel is open; before that, SDL drops a click that comes with the focus
    }

    void click(std::string_view place) const { act(fmt::format("mousemove {} click 1", place)); }
    void drag_stiffness() const {
        act(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", stiffness_slider, further_along_it));
    }
    std::string config() const { return read_file(file("config.ini")); }
};

TEST_F(PanelTest, DraggingStiffnessAndSavingChangesJustThatValue) {
    const std::string before = config();
    drag_stiffness();
    click(save_button);
    ASSERT_TRUE(eventually([&] { return config() != before; })) << game->output() << game->errors();

    EXPECT_TRUE(eventually([&] { return config() == fmt::format(config_text, told("stiffness")); })) << config();
    EXPECT_GT(parse_number(told("stiffness")), 200);
    EXPECT_EQ(game->stop(), 0) << game->errors();
    EXPECT_FALSE(exists(file("imgui.ini")));
}

TEST_F(PanelTest, RevertBringsBackTheSavedValue) {
    drag_stiffness();
    ASSERT_TRUE(eventually([&] { return told("stiffness") != "60"; }));
    click(revert_button);
    EXPECT_TRUE(tells("stiffness", "60"));
    EXPECT_EQ(config(), fmt::format(config_text, 60));
}

TEST_F(PanelTest, TheGameGetsKeysAndItsOwnClicksButNotThePanels) {
    drag_stiffness();
    act("key Right");
    ASSERT_TRUE(tells("steps", "2"));
    EXPECT_EQ(told("clicks"), "0");
    click(the_game);
    EXPECT_TRUE(tells("clicks", "1"));
}

TEST_F(PanelTest, KeysThatFollowAClickInAFieldAreTypedThere) {
    click(stiffness_field);
    act("key Right BackSpace BackSpace 1 2 3 Return"); // the game would walk, and then quit
    ASSERT_TRUE(tells("stiffness", "123"));
    EXPECT_EQ(told("steps"), "1");
}

TEST_F(PanelTest, TextInputIsOnOnlyWhileAFieldIsTypedIn) {
    EXPECT_EQ(told("typing"), "0");
    click(stiffness_field);
    ASSERT_TRUE(tells("typing", "1"));
    act("key 7 Escape");
    ASSERT_TRUE(tells("typing", "0"));
    EXPECT_EQ(told("stiffness"), "60");

    drag_stiffness();
    ASSERT_TRUE(eventually([&] { return told("stiffness") != "60"; }));
    ASSERT_TRUE(tells("typing", "0"));

    click(stiffness_field);
    ASSERT_TRUE(tells("typing", "1"));
    act("key F1");
    EXPECT_TRUE(tells("typing", "0"));
}

TEST_F(PanelTest, AFieldTakesWhatIsTypedInTheSameInstantAsTheClickAndCopiesAndPastes) {
    act(fmt::format("mousemove {} click 1 key --delay 0 1 2 ctrl+a ctrl+c End ctrl+v BackSpace KP_Enter",
                    stiffness_field));
    EXPECT_TRUE(tells("stiffness", "121"));
}

TEST_F(PanelTest, OneKeyRecordsLoopsAndTakesOver) {
    act("key F3 Right");
    ASSERT_TRUE(tells("steps", "2"));
    click(the_game);
    ASSERT_TRUE(tells("clicks", "1")); // so that the recording ends with Right let go
    act("key F3");
    const auto laps = [&] { return std::ranges::count(split(game->output(), '\n'), "steps 2") - 1; };
    ASSERT_TRUE(eventually([&] { return laps() >= 2; })) << game->output() << game->errors();
    act("key F3 Right");
    EXPECT_TRUE(tells("steps", "3"));
}

} // namespace
} // namespace hooke::test
