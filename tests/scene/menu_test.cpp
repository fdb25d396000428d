#include "app/api/settings.hpp"
#include "support/matchers.hpp"

#include <hooke/config/config.hpp>
#include <hooke/input/input.hpp>
#include <hooke/scene/menu.hpp>

namespace hooke {
namespace {

struct MenuTest : testing::Test {
    Menu::Event press(Menu& menu, std::string_view action, int player = 0) {
        input.feed({});
        input.feed(input.compose().player(player).hold(action));
        return menu.update(input);
    }

    Menu::Item noting(const std::string& label) {
        return {label, [this, label] { picked = label; }};
    }

    Input input{Bindings{{.players = 2}}};
    Config config{framework_schema(), {}};
    std::string picked;
};

TEST_F(MenuTest, TheCursorSkipsDeadRowsAndWrapsRound) {
    Menu menu{{{.label = "Locked"}, noting("Play"), {.label = "Locked"}, noting("Quit")}};
    EXPECT_EQ(menu.cursor(), 1);
    EXPECT_EQ(press(menu, "down"), Menu::Event::moved);
    EXPECT_EQ(menu.cursor(), 3);
    press(menu, "down");
    EXPECT_EQ(menu.cursor(), 1);
    press(menu, "up");
    EXPECT_EQ(menu.cursor(), 3);
}

TEST_F(MenuTest, AnyPlayerCanChoose) {
    Menu menu{{noting("Play"), noting("Quit")}};
    press(menu, "down", 1);
    EXPECT_EQ(press(menu, "confirm", 1), Menu::Event::picked);
    EXPECT_EQ(picked, "Quit");
}

TEST_F(MenuTest, GoesBackOnlyIfItHasAWayBack) {
    Menu top{{noting("Play")}};
    Menu inner{{noting("Play")}, [this] { picked = "back"; }};
    EXPECT_EQ(press(top, "back"), Menu::Event::none);
    EXPECT_EQ(press(inner, "back"), Menu::Event::went_back);
    EXPECT_EQ(picked, "back");
}

TEST_F(MenuTest, AnItemMayReplaceItsOwnMenu) {
    Menu menu{{noting("Play")}};
    menu = Menu{{{"More", [&menu, this, label = std::string{"A label too long to be stored in place"}] {
                      menu = Menu{{noting("Less")}};
                      picked = label;
                  }}}};
    press(menu, "confirm");
    EXPECT_EQ(menu.items().front().label, "Less");
    EXPECT_EQ(picked, "A label too long to be stored in place");
}

TEST_F(MenuTest, ASliderMovesItsSettingInTenthsUpToOne) {
    Menu menu{{Menu::slider(config, "Volume", "audio.volume")}};
    press(menu, "right");
    press(menu, "left");
    EXPECT_FLOAT_EQ(std::get<float>(config.value("audio.volume")), 0.9F);
    EXPECT_FLOAT_EQ(menu.items().front().gauge(), 0.9F);
}

TEST_F(MenuTest, AToggleFlipsItsSetting) {
    Menu menu{{Menu::toggle(config, "Full screen", "window.fullscreen")}};
    press(menu, "confirm");
    EXPECT_TRUE(std::get<bool>(config.value("window.fullscreen")));
    EXPECT_EQ(menu.items().front().note(), "On");
}

TEST_F(MenuTest, MisuseIsAnError) {
    EXPECT_THAT(test::error_of([] { return Menu{{{.label = "Locked"}}}; }), testing::HasSubstr("nothing to choose"));
    EXPECT_THAT(test::error_of([&] { Menu::toggle(config, "Volume", "audio.volume"); }),
                testing::HasSubstr("give it a switch"));
}

} // namespace
} // namespace hooke
