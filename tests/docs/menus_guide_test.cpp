#include "support/scratch_folder.hpp"

#include <hooke/hooke.hpp>

#include <gtest/gtest.h>

// Holds the fragments of docs/menus.md.
namespace menus_guide {
namespace {

hooke::MenuDef menu_def() {
    hooke::MenuDef def{.style = {.accent = hooke::Color::rgb(0x7FE0A0)},
                       .actions = {{"left"}, {"right"}, {"jump", "Hop"}},
                       .translations = {{"Resume", "Carry on"}}};
    def.edit_options = [](hooke::MenuPage& page, hooke::MenuStack& menus) {
        page.remove("Shake");
        page.add(hooke::Menu::slider(menus.scene().context().config, "Sounds", "audio.sounds"));
    };
    return def;
}

struct Meadow : hooke::Scene {
    using Scene::Scene;

    void update(float /*dt*/) override {
        if (input().pressed("pause")) {
            scenes().overlay<hooke::PauseMenu>();
        }
    }
};

class Title : public hooke::Scene {
public:
    explicit Title(hooke::Context& context) : Scene{context} {
        const auto rename = [this](const std::string& name) { saved().set("name", name); };
        menus_.push({.title = "Hopper",
                     .items = {{"Play", [this] { scenes().replace<Meadow>(); }},
                               menus_.text_item("Name", saved().get("name", "Ada"), rename),
                               menus_.link("Options", hooke::options_page)}});
    }

    void update(float dt) override { menus_.update(dt); }
    void draw_hud(hooke::Canvas& screen) override { menus_.draw(screen); }

private:
    hooke::MenuStack menus_{*this, menu_def()};
};

class Speech : public hooke::Scene {
public:
    explicit Speech(hooke::Context& context) : Scene{context} {
        style_.font = hooke::with_fallback({}, assets().font("world.ttf", 10));
    }

private:
    void update(float dt) override {
        if (line_.update(dt)) {
            audio().play("blip.wav");
        }
        if (input().pressed("confirm")) {
            line_.done() ? scenes().pop() : line_.finish();
        }
    }
    void draw_hud(hooke::Canvas& screen) override { line_.draw(screen, {20, 300}, style_); }

    hooke::Typewriter line_{"Grüß dich. The bridge is out, so take the lift.", {.speed = 30}};
    hooke::TextStyle style_{.scale = 2, .wrap = 600};
};

class Naming : public hooke::Scene {
public:
    using Scene::Scene;

private:
    void update(float /*dt*/) override {
        if (name_.update(input()) == hooke::TextField::Event::entered) {
            saved().set("name", name_.text());
            scenes().pop();
        }
    }
    void draw_hud(hooke::Canvas& screen) override { name_.draw(screen, {20, 20}, {.scale = 2}, time()); }

    hooke::TextField name_{"Ada", 12};
};

void tap(hooke::Game& game, std::string_view action) {
    game.tick(game.compose().hold(action));
    game.tick();
}

TEST(MenusGuide, TheTitleLeadsToAGameWhosePauseMenuTheMouseWorks) {
    hooke::Game game{{.controls = {.actions = {{.name = "jump"}}}}, hooke::scene_factory<Title>()};
    for (const char* action : {"up", "confirm", "up", "up", "left", "back", "down", "confirm", "pause"}) {
        tap(game, action);
    }
    EXPECT_FLOAT_EQ(game.context().config.get<hooke::AudioSettings>().sounds, 0.9F);
    const hooke::Vec2 options = game.find<hooke::PauseMenu>()->menus().row_rect("Options")->center();
    game.tick(game.compose().point_at_screen(options).hold("click"));
    EXPECT_EQ(game.find<hooke::PauseMenu>()->menus().size(), 2);
}

TEST(MenusGuide, ConfirmHurriesASpeechAndThenEndsIt) {
    const hooke::test::ScratchFolder assets;
    std::filesystem::copy(HOOKE_TEST_FONT, assets.path() / "world.ttf");
    std::filesystem::copy(HOOKE_SOURCE_DIR "/assets/sounds/coin.wav", assets.path() / "blip.wav");
    hooke::Game game{{.assets = assets.path()}, hooke::scene_factory<Speech>()};
    tap(game, "confirm");
    EXPECT_TRUE(game.running());
    tap(game, "confirm");
    EXPECT_FALSE(game.running());
}

TEST(MenusGuide, ANameIsTypedAndSaved) {
    hooke::Game game{{}, hooke::scene_factory<Naming>()};
    game.tick(game.compose().type("m").event(hooke::InputEvent::Kind::enter));
    EXPECT_EQ(game.context().saved.get("name", ""), "Adam");
}

} // namespace
} // namespace menus_guide
