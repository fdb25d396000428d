#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <hooke/scene/pause_menu.hpp>

#include <initializer_list>

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Difficulty {
    bool hard = false;

    void declare(Fields& fields) { fields.add("game.hard", hard, "Whether it is hard."); }
};

struct Pausable : Scene {
    Pausable(Context& context, MenuDef menus) : Scene{context}, def{std::move(menus)} {}

    void update(float /*dt*/) override {
        if (input().pressed_by_anyone("pause")) {
            scenes().overlay<PauseMenu>(def);
        }
    }
    void hash_state(StateHash& state) const override { state.add(settings<Difficulty>().hard); }

    MenuDef def;
};

struct ReadyMenus : testing::Test {
    void launch(GameSetup setup = {.record = true}) {
        setup.config.user_file = user_file;
        game.emplace(GameDef{.controls = controls, .settings = Schema::of<Difficulty>()}, scene_factory<Pausable>(def),
                     std::move(setup));
    }

    void open(std::initializer_list<std::string_view> rows) {
        launch();
        tap({"pause"});
        for (const std::string_view row : rows) {
            click(row);
        }
    }

    FrameComposer frame() const { return game->compose().point_at_screen(mouse); }

    void tap(std::initializer_list<std::string_view> actions) {
        for (const std::string_view action : actions) {
            game->tick(frame().hold(action));
            game->tick(frame());
        }
    }

    void click(std::string_view row) {
        mouse = menus().row_rect(row).value().min + 4.0F;
        tap({"click"});
    }

    void press(InputEvent::Kind kind, std::string_view name = {}) { game->tick(frame().event(kind, name)); }

    MenuStack& menus() const { return game->find<PauseMenu>()->menus(); }
    const Menu::Item& selected() const { return menus().menu().items()[menus().menu().cursor()]; }
    std::string setting(std::string_view name) { return to_text(game->context().config.value(name)); }

    std::vector<std::string> labels() const {
        std::vector<std::string> all;
        for (const Menu::Item& item : menus().menu().items()) {
            all.push_back(item.label);
        }
        return all;
    }

    Picture picture() {
        Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
        game->draw(window);
        return window.screenshot();
    }

    ScratchFolder folder;
    std::filesystem::path user_file = folder.path() / "config.ini";
    Controls controls{.actions = {{.name = "double_jump", .keys = "Space", .pad = "a"}}};
    MenuDef def;
    std::optional<Game> game;
    Vec2 mouse{};
};

TEST_F(ReadyMenus, BackClosesOnePageAndPauseThemAll) {
    open({"Options", "Controls"});
    EXPECT_THAT(labels(),
                ElementsAre("Device", "Left", "Right", "Up", "Down", "Double jump", "Pause", "Reset", "Back"));
    game->tick(frame().hold("pause").hold("back"));
    game->tick(frame());
    EXPECT_EQ(selected().label, "Controls");
    tap({"pause"});
    EXPECT_EQ(game->find<PauseMenu>(), nullptr);
}

TEST_F(ReadyMenus, TheCursorFollowsAMouseThatMovesAndNotOneAtRest) {
    open({});
    mouse = menus().row_rect("Quit")->center();
    game->tick(frame());
    EXPECT_EQ(selected().label, "Quit");
    tap({"up"});
    EXPECT_EQ(selected().label, "Options");
    tap({"click"});
    EXPECT_FALSE(game->running());
}

TEST_F(ReadyMenus, AGaugeIsDraggedEvenOffItsRowAndOnlyFromAPressOnIt) {
    open({"Options", "Volume"});
    EXPECT_EQ(setting("audio.volume"), "1");
    mouse = menus().row_rect("Volume")->max - Vec2{def.style.value_indent + 44, 9};
    game->tick(frame().hold("click"));
    EXPECT_EQ(setting("audio.volume"), "0.5");
    mouse = menus().row_rect("Shake")->min + 4.0F;
    game->tick(frame().hold("click"));
    EXPECT_EQ(setting("audio.volume"), "0");
    EXPECT_EQ(setting("shake.scale"), "1");
}

TEST_F(ReadyMenus, ARebindingIsKeptForTheNextRunUntilItIsReset) {
    open({"Options", "Controls", "Double jump"});
    EXPECT_EQ(game->context().input.next_capture(), Capture::control);
    press(InputEvent::Kind::key, "#");
    click("Left");
    press(InputEvent::Kind::key, "#");
    click("Device");
    click("Double jump");
    press(InputEvent::Kind::pad, "right_trigger");
    EXPECT_EQ(selected().note(), "R-trigger");

    open({"Options", "Controls"});
    EXPECT_EQ(setting("keys.left"), "#");
    EXPECT_EQ(setting("keys.double_jump"), "Left");
    click("Reset");
    EXPECT_EQ(setting("keys.left"), "Left, A");
    EXPECT_THAT(read_file(user_file), testing::Not(HasSubstr("left")));
    EXPECT_EQ(setting("pad.double_jump"), "right_trigger");
}

TEST_F(ReadyMenus, EscapeAnotherDeviceOrAWaitCancelsARebinding) {
    open({"Options", "Controls", "Left"});
    press(InputEvent::Kind::key, "Escape");
    click("Left");
    press(InputEvent::Kind::pad, "b");
    click("Left");
    for (int tick = 0; tick < 300; ++tick) {
        EXPECT_TRUE(menus().prompting() || tick > 295);
        game->tick(frame());
    }
    EXPECT_FALSE(menus().prompting());
    EXPECT_FALSE(std::filesystem::exists(user_file));
}

TEST_F(ReadyMenus, EachPlayerHasKeysOfTheirOwn) {
    controls.players = 2;
    open({"Options", "Controls", "Device", "Left"});
    press(InputEvent::Kind::key, "W");
    EXPECT_EQ(setting("keys_2.left"), "W");
    EXPECT_EQ(setting("keys.up"), "Left");
}

TEST_F(ReadyMenus, ALongPageScrollsAndStaysOnAScreenOfAnySize) {
    for (int number = 0; number < 50; ++number) {
        controls.actions.push_back({.name = fmt::format("spell_{}", number)});
    }
    for (const Vec2 screen : {Vec2{160, 144}, Vec2{320, 180}, Vec2{360, 640}, Vec2{1920, 1080}}) {
        launch({.config = {
                    .assignments = {fmt::format("view.width={}", screen.x), fmt::format("view.height={}", screen.y)}}});
        tap({"pause"});
        click("Options");
        click("Controls");
        EXPECT_FALSE(menus().row_rect("Back"));
        for (std::size_t row = 0; row < labels().size(); ++row) {
            const Rect rect = menus().row_rect(selected().label).value();
            EXPECT_EQ(rect.joined({{}, screen}), (Rect{{}, screen})) << screen.x;
            tap({"up"});
        }
    }
}

TEST_F(ReadyMenus, AClickAtTheFootOfTheScrollBarShowsTheLastRow) {
    def.style.row_height = 60;
    open({"Options"});
    mouse = menus().row_rect("Full screen")->max + Vec2{4, 0};
    tap({"click"});
    EXPECT_EQ(selected().label, "Back");
}

TEST_F(ReadyMenus, AReplayRepeatsTheMouseTypingAndOptionsWithAnotherPlayersBindings) {
    std::string name;
    def.edit_options = [&](MenuPage& page, MenuStack& stack) {
        page.remove("Music");
        page.add(Menu::toggle(stack.scene().context().config, "Hard", "game.hard"));
        page.add(stack.text_item("Name", "Ad", [&name](const std::string& typed) { name = typed; }));
    };
    open({"Options", "Hard", "Name"});
    game->tick(frame().type("x").event(InputEvent::Kind::escape));
    click("Name");
    game->tick(frame().type("ä").hold("pause"));
    EXPECT_THAT(selected().note(), HasSubstr("Adä|"));
    press(InputEvent::Kind::enter);
    click("Controls");
    click("Left");
    press(InputEvent::Kind::key, "Space");
    click("Back");
    ASSERT_EQ(std::exchange(name, ""), "Adä");
    EXPECT_EQ(setting("game.hard"), "true");

    const std::string options = "[keys]\nleft = none\n";
    write_file(user_file, options);
    for (launch({.replay = Replay::parse(game->recording().to_text())}); game->running();) {
        game->tick();
    }
    EXPECT_EQ(name, "Adä");
    EXPECT_EQ(setting("game.hard"), "true");
    EXPECT_EQ(selected().label, "Controls");
    EXPECT_EQ(read_file(user_file), options);
}

TEST_F(ReadyMenus, AReplaysMouseFindsTheSameRowsUnderAnotherView) {
    def.style.row_height = 60; // so that the page scrolls
    open({"Options", "Full screen"});
    tap({"down", "down"});
    click("Controls");
    const Replay replay = Replay::parse(game->recording().to_text());
    std::filesystem::remove(user_file);
    for (launch({.config = {.assignments = {"view.width=960", "view.height=1400"}}, .replay = replay});
         game->running();) {
        game->tick();
    }
    EXPECT_EQ(setting("window.fullscreen"), "true");
    EXPECT_EQ(selected().label, "Device");
    EXPECT_EQ(menus().row_rect("Device")->center().x, 480);
}

TEST_F(ReadyMenus, InputFromAnExpandedScreenWorksTheSameRowsInAGameThatIsNeverDrawn) {
    launch({.config = {.assignments = {"view.fit=expand"}}});
    tap({"pause"});
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    window.set_margin({0, 180});
    game->draw(window);
    mouse = menus().row_rect("Options")->center();
    ASSERT_EQ(mouse.x, 640);
    game->tick(frame().hold("click"));
    const InputFrame used = game->context().input.frame_as_used();

    launch({});
    tap({"pause"});
    game->tick(used);
    EXPECT_EQ(selected().label, "Volume");
}

TEST_F(ReadyMenus, AStyleDrawsTranslatedRowsWhereTheMouseFindsThem) {
    std::vector<std::string> drawn;
    def.translations = {{"Resume", "Weiter"}};
    def.style.zoom = 2.0F;
    def.style.draw_row = [&](Canvas& canvas, const MenuRow& row) {
        drawn.emplace_back(row.label);
        canvas.rect(row.rect, {.color = row.selected ? red : green, .fill = true});
    };
    open({});
    EXPECT_EQ(extent_of(picture(), red), menus().row_rect("Resume"));
    EXPECT_THAT(drawn, ElementsAre("Weiter", "Restart", "Options", "Quit"));
}

TEST_F(ReadyMenus, ALongValueIsCutToItsRow) {
    std::string note;
    def.style.draw_row = [&](Canvas& /*canvas*/, const MenuRow& row) { note += row.note; };
    def.edit_pause = [](MenuPage& page, MenuStack& /*stack*/) {
        page.item("Quit").note = [] { return std::string(500, 'm'); };
    };
    open({});
    picture();
    EXPECT_THAT(note, testing::EndsWith("mm.."));
    EXPECT_LT(measure_text(note, {.scale = 2}).x, 110);
}

TEST_F(ReadyMenus, APausedFrameAllocatesNothing) {
    launch({});
    tap({"pause"});
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    const auto play_frame = [&] {
        game->tick();
        game->draw(window);
        window.present();
    };
    play_frame();
    EXPECT_EQ(allocations_in(play_frame), 0U);
}

TEST_F(ReadyMenus, AMisspeltRowOrActionIsNamed) {
    def.edit_pause = [](MenuPage& page, MenuStack& /*stack*/) { page.remove("Restrat"); };
    EXPECT_THAT(error_of([&] { open({}); }), HasSubstr("did you mean \"Restart\""));
    def.actions = {{"duble_jump"}};
    EXPECT_THAT(error_of([&] { open({}); }), HasSubstr("did you mean \"double_jump\""));
}

} // namespace
} // namespace hooke::test
