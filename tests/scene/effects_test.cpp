#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

constexpr Color yellow = Color::rgb(0xFFFF00);

struct SceneEffects : testing::Test, TestGame {
    Color color_at(Int2 pixel) { return picture()[pixel]; }

    // Red becomes green, and green red.
    Shader swap() {
        assets.write("swap.glsl", "vec4 effect(vec2 uv) { return image(uv).grba; }");
        return scene.assets().shader("swap.glsl");
    }
};

TEST_F(SceneEffects, AnEntityFlashesForAMoment) {
    scene.spawn({.sprite = "red.png", .position = {50, 50}}).flash(blue, 0.1F);
    tick(5);
    EXPECT_EQ(color_at({50, 50}), blue);
    tick(2);
    EXPECT_EQ(color_at({50, 50}), red);
}

TEST_F(SceneEffects, EntitiesParticlesAndLayersHaveBlendModes) {
    scene.set_background(red);
    load(row_of_tiles(R"(mode="add")", 1, 1) + R"(<group mode="multiply">)" + row_of_tiles("", 2, 1) + "</group>");
    scene.spawn({.sprite = "green.png", .position = {50, 100}, .style = {.blend = Blend::add}});
    scene.emit({100, 100}, {.count = 1, .speed = 0, .size = 4, .color = blue, .fades = false, .blend = Blend::screen});
    const Picture shown = picture();
    EXPECT_EQ((shown[{50, 24}]), yellow);
    EXPECT_EQ((shown[{50, 40}]), black);
    EXPECT_EQ((shown[{50, 100}]), yellow);
    EXPECT_EQ((shown[{100, 100}]), magenta);
}

TEST_F(SceneEffects, AShaderTakesOneEntityOrOneLayer) {
    load(row_of_tiles(R"(name="Water")", 1, 1) + row_of_tiles("", 2, 1));
    scene.spawn({.sprite = "red.png", .position = {50, 100}, .style = {.shader = swap()}});
    scene.spawn({.sprite = "red.png", .position = {100, 100}, .layer = "Water"});
    scene.set_layer_effect("Water", swap());
    const Picture shown = picture();
    EXPECT_EQ((shown[{50, 100}]), green);
    EXPECT_EQ((shown[{100, 100}]), red);
    EXPECT_EQ((shown[{50, 24}]), red);
    EXPECT_EQ((shown[{50, 40}]), green);
}

TEST_F(SceneEffects, ACamerasEffectSparesTheOtherCameraAndTheHud) {
    scene.set_background(red);
    scene.split_screen(2);
    scene.set_effect(swap(), 1);
    scene.on_draw_hud = [](Canvas& screen) { screen.rect({{600, 8}, {610, 12}}, {.color = red, .fill = true}); };
    const Picture shown = picture();
    EXPECT_EQ(extent_of(shown, green), (Rect{{320, 0}, {640, 360}}));
    EXPECT_EQ((shown[{605, 10}]), red);
    scene.set_effect({}, 1);
    EXPECT_EQ(count_of(picture(), green), 0);
}

TEST_F(SceneEffects, AMinimapShowsTheWorldInThisVeryFrame) {
    const RenderTarget minimap{{64, 36}};
    scene.spawn({.sprite = "red.png", .position = {2000, 0}});
    scene.on_draw_targets = [&](Canvas& screen) {
        Canvas map = screen.onto(minimap).through({.pose = {.position = {2000, 0}, .zoom = 0.25F}, .size = {64, 36}});
        scene.draw_world(map, scene.alpha());
    };
    scene.on_draw_hud = [&](Canvas& screen) { screen.sprite(*minimap.sheet(), {.position = {100, 100}}); };
    EXPECT_EQ(extent_of(picture(), red), Rect::around({100, 100}, {4, 4}));
}

constexpr std::string_view dark_room = R"(
    <properties><property name="ambient_light" type="color" value="#ff000040"/></properties>
    <objectgroup>
     <object id="1" type="solid" x="120" y="60" width="16" height="80"/>
     <object id="2" type="light" x="0" y="0" width="200" height="200"><ellipse/>
      <properties><property name="color" type="color" value="#ffff0000"/></properties>
     </object>
    </objectgroup>)";

TEST_F(SceneEffects, ALevelBringsItsAmbientLightItsLightsAndItsShadows) {
    scene.set_background(white);
    load(dark_room);
    const Picture shown = picture();
    EXPECT_THAT((shown[{100, 100}]), is_color({255, 0, 64}, 2));
    EXPECT_THAT((shown[{50, 100}]), is_color({145, 0, 64}, 3));
    EXPECT_THAT((shown[{150, 100}]), is_color({0, 0, 64}, 2));
}

TEST_F(SceneEffects, WithoutAmbientLightAnObjectOfClassLightIsTheGamesOwn) {
    scene.set_background(Color::rgb(0x404040));
    load(R"(<objectgroup><object id="1" type="light" x="100" y="100"/></objectgroup>)");
    EXPECT_EQ(color_at({100, 100}), Color::rgb(0x404040));
    scene.set_ambient_light(black);
    EXPECT_THAT(color_at({100, 100}), is_color(Color::rgb(0x404040)));
    EXPECT_EQ(color_at({300, 100}), black);
}

TEST_F(SceneEffects, ABadLightInALevelIsAnErrorWithItsLine) {
    EXPECT_THAT(error_of([&] {
                    load(R"(<properties><property name="ambient_light" type="color" value="#ff000040"/></properties>
                        <objectgroup><object id="1" type="light"><properties><property name="radius" value="-5"/>
                        </properties></object></objectgroup>)");
                }),
                testing::ContainsRegex("map.tmx:5: .*radius of -5"));
}

TEST_F(SceneEffects, AnEntityCarriesItsLightUntilItIsDestroyed) {
    scene.set_background(white);
    scene.set_ambient_light(black);
    const Entity torch = scene.spawn({.position = {100, 100}, .angle = 90, .light = {.radius = 30, .offset = {50, 0}}});
    scene.on_update = [&](float) { torch.alive() ? torch.move_to({300, 100}, 90) : void(); };
    tick();
    EXPECT_GT((picture(0.5F)[{200, 150}].r), 250);
    torch.destroy();
    tick();
    EXPECT_EQ(picture(), (Picture{{640, 360}, black}));
}

TEST_F(SceneEffects, TileObjectsAndEntitiesSortByTheirFeet) {
    load(R"(<objectgroup name="Things"><properties><property name="y_sort" type="bool" value="true"/></properties>
        <object id="1" gid="1" x="100" y="200" width="16" height="100"/></objectgroup>)");
    const Entity walker = scene.spawn({.sprite = "red.png", .position = {108, 190}, .layer = "Things"});
    EXPECT_EQ(color_at({108, 190}), green);
    walker.teleport({108, 194});
    EXPECT_EQ(color_at({108, 190}), red);
}

TEST_F(SceneEffects, AFrameWithEveryEffectAllocatesNothing) {
    load(std::string{dark_room} + row_of_tiles(R"(name="Water" mode="overlay")", 1, 1));
    const Shader shader = swap();
    scene.set_effect(shader);
    scene.set_layer_effect("Water", shader);
    scene.sort_by_foot();
    const Entity torch =
        scene.spawn({.sprite = "red.png", .style = {.shader = shader}, .light = {.radius = 99, .shadows = true}});
    scene.on_update = [&](float) {
        torch.move_to(torch.position() + 9.0F);
        torch.flash();
    };
    Window window{{.offscreen = true, .settings = {.scale = 0.25F}}};
    const auto frame = [&] {
        tick();
        game.draw(window);
        window.present();
    };
    frame();
    frame();
    for (int count = 0; count < 20; ++count) {
        EXPECT_EQ(allocations_in(frame), 0U);
    }
}

} // namespace
} // namespace hooke::test
