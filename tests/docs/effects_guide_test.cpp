#include "support/test_game.hpp"

namespace {

// Holds the fragments of docs/effects.md, which are written as from inside a scene.
struct Showroom : hooke::Scene {
    explicit Showroom(hooke::Context& context) : Scene{context} {
        load_level("map.tmx");
        hero_ = spawn({.sprite = "green.png", .position = {320, 180}});
    }

    void sparkle(hooke::Vec2 place) {
        spawn({.sprite = "spark.png", .position = place, .style = {.blend = hooke::Blend::add}});
        emit(place, {.count = 20, .color = hooke::Color::rgb(0xFF9030), .blend = hooke::Blend::add});
        hero_.flash(hooke::Color::rgb(0xFFFFFF), 0.1F);
    }

    void haunt(hooke::Vec2 place) {
        const hooke::Shader ripple = assets().shader("ripple.glsl");
        ripple.set("strength", 2);
        spawn({.sprite = "ghost.png", .position = place, .style = {.shader = ripple}}); // one sprite
        set_layer_effect("Water", ripple);                                              // a layer, without its entities
        set_effect(ripple);                                                             // all that a camera shows
    }

    void darken(hooke::Vec2 place) {
        set_ambient_light(hooke::Color::rgb(0x303050));
        spawn({.position = place, .light = {.radius = 96, .color = hooke::Color::rgb(0xFFB060), .shadows = true}});
        hero_.set_light({.radius = 170, .shadows = true, .offset = {0, -16}});
    }

    void draw_targets(hooke::Canvas& screen) override {
        const hooke::Pose above{.position = hero_.drawn_position(), .zoom = 0.05F};
        hooke::Canvas map = screen.onto(minimap_).through({.pose = above, .size = minimap_.size()});
        map.clear(hooke::Color::rgb(0x101018));
        draw_world(map, alpha());
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.sprite(*minimap_.sheet(), {.position = {8, 8}}, {.origin = {0, 0}});
    }

private:
    hooke::Entity hero_;
    hooke::RenderTarget minimap_{{96, 54}};
};

struct EffectsGuide : testing::Test {
    struct Files : hooke::test::TestAssets {
        Files() {
            const std::string page = hooke::read_file(HOOKE_SOURCE_DIR "/docs/effects.md");
            const std::size_t start = page.find('\n', page.find("```glsl"));
            write("ripple.glsl", page.substr(start, page.find("```", start) - start));
            write("map.tmx", hooke::test::map_with(hooke::test::row_of_tiles(R"(name="Water")", 20, 1)));
            copy_file(path() / "red.png", path() / "spark.png");
            copy_file(path() / "red.png", path() / "ghost.png");
        }
    };

    hooke::Picture shown() {
        game.draw(window);
        return window.screenshot();
    }

    Files files;
    hooke::Game game{{.assets = files.path()}, hooke::scene_factory<Showroom>()};
    Showroom& scene = *game.find<Showroom>();
    hooke::Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
};

TEST_F(EffectsGuide, ItsSparkAddsAndItsHeroFlashes) {
    scene.sparkle({100, 328});
    const hooke::Picture picture = shown();
    EXPECT_EQ((picture[{94, 322}]), hooke::Color::rgb(0xFFFF00));
    EXPECT_EQ((picture[{320, 180}]), hooke::test::white);
    EXPECT_EQ((picture[{9, 9}]), hooke::Color::rgb(0x101018));
}

TEST_F(EffectsGuide, ItsShaderSwaysThePicture) {
    scene.haunt({100, 100});
    EXPECT_NEAR(hooke::test::extent_of(shown(), hooke::test::red).size().x, 16 + 3, 1);
}

TEST_F(EffectsGuide, ItsLampLightsTheWaterNearIt) {
    scene.darken({100, 328});
    const hooke::Picture picture = shown();
    EXPECT_NEAR((picture[{100, 328}].g), 0x30 + 0xB0, 3);
    EXPECT_NEAR((picture[{600, 328}].g), 0x30, 1);
}

} // namespace
