#pragma once

#include "support/matchers.hpp"
#include "support/test_game.hpp"
#include "support/world_folder.hpp"

#include <map>
#include <optional>

namespace hooke::test {

/// A scene with a hero, who stands on the floor of a `WorldFolder`'s rooms and walks at `pace`.
struct Explorer : OpenScene {
    using Setup = std::function<void(Explorer&)>;

    Explorer(Context& context, const std::string& file, const Setup& setup) : OpenScene{context} {
        load_level(file);
        set_gravity({0, 900});
        camera().follow(hero);
        setup(*this);
    }

    void update(float dt) override {
        hero.walk(pace);
        OpenScene::update(dt);
    }

    Entity hero = spawn({.kind = "hero",
                         .position = {320, 320},
                         .body = Body::dynamic,
                         .shape = Shape::box({12, 22}, {0, -11}),
                         .collision = {.friction = 0}});
    float pace = 0;
};

/// Plays the world that a test has written in `folder`.
struct WorldGame : testing::Test {
    WorldFolder folder;
    std::optional<Game> game;

    /// Adds rooms in a row, named from "a" on. Each has a floor, and its entry in `extras` before that.
    void add_row(int count, std::map<char, std::string> extras = {}) {
        for (int column = 0; column < count; ++column) {
            const auto name = static_cast<char>('a' + column);
            folder.add_room({&name, 1}, {column, 0}, extras[name] + WorldFolder::floor());
        }
    }

    void start(
        const Explorer::Setup& setup = [](Explorer&) {}, GameSetup with = {}) {
        game.emplace(GameDef{.assets = folder.path()}, scene_factory<Explorer>(folder.write_world(), setup),
                     std::move(with));
    }

    void set(std::string_view name, const SettingValue& value) { game->context().config.set(name, value); }
    Explorer& scene() const { return *game->find<Explorer>(); }

    void tick(int ticks = 1) {
        for (; ticks > 0; --ticks) {
            game->tick();
        }
    }

    /// Teleports the hero to the floor at `x`, and ticks.
    void go_to(float x) {
        scene().hero.teleport({x, 320});
        tick(2);
    }

    /// The world from its top left `corner`, without a mask.
    Picture picture(Vec2 corner, float angle = 0) {
        Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
        scene().camera().add_shot({.id = "look", .pose = Pose{corner + Vec2{320, 180}, angle}, .curve = Curve::cut});
        set("walls.enabled", false);
        tick();
        game->draw(window);
        return window.screenshot();
    }
};

/// An object layer with one 16 px object on the floor.
inline std::string thing(std::string_view kind, int x, int id = 1, std::string_view inside = "") {
    return fmt::format(R"(<objectgroup name="Things"><object id="{}" type="{}" x="{}" y="304" width="16" height="16">{}
        </object></objectgroup>)",
                       id, kind, x, inside);
}

} // namespace hooke::test
