#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <algorithm>
#include <set>

namespace hooke::test {
namespace {

struct SceneDrawing : testing::Test, TestGame {
    Color color_at(Int2 pixel, float alpha = 1) { return picture(alpha)[pixel]; }
};

TEST_F(SceneDrawing, EntitiesAreDrawnBetweenTicksButPlayAtTheLast) {
    const Entity ball = scene.spawn({.sprite = "red.png", .velocity = {600, 0}, .body = Body::kinematic});
    Vec2 drawn{};
    scene.on_draw = [&](Canvas&) { drawn = ball.drawn_position(); };
    tick();
    picture(0.25F);
    EXPECT_THAT(drawn, is_near({2.5F, 0}));
    EXPECT_THAT(ball.drawn_position(), is_near({10, 0}));
}

TEST_F(SceneDrawing, EntitiesLieBetweenTheLevelAndItsForeground) {
    scene.spawn({.sprite = "red.png", .position = {100, 32}});
    load(row_of_tiles(R"(name="Sky")", 0, 0) + row_of_tiles(R"(name="Back")", 1, 1) +
         row_of_tiles(R"(class="foreground")", 2, 1));
    scene.spawn({.sprite = "red.png", .position = {200, 16}, .layer = "Sky"});
    tick();
    const Picture shown = picture();
    EXPECT_EQ((shown[{100, 28}]), red);
    EXPECT_EQ((shown[{100, 36}]), green);
    EXPECT_EQ((shown[{200, 12}]), red);
    EXPECT_EQ((shown[{200, 20}]), green);
}

TEST_F(SceneDrawing, ATurnIsDrawnBetweenTicksByTheShorterArc) {
    const Entity dial = scene.spawn({.angle = 350});
    float drawn = 0;
    scene.on_update = [&](float) { dial.turn_to(10); };
    scene.on_draw = [&](Canvas&) { drawn = dial.drawn_angle(); };
    tick();
    picture(0.75F);
    EXPECT_NEAR(shorter_arc(0, drawn), 5, 0.01);
}

TEST_F(SceneDrawing, AHigherOrderComesToTheFront) {
    const Entity first = scene.spawn({.sprite = "red.png", .position = {50, 50}});
    scene.spawn({.sprite = "green.png", .position = {50, 50}});
    EXPECT_EQ(color_at({50, 50}), green);
    first.set_order(1);
    EXPECT_EQ(color_at({50, 50}), red);
}

TEST_F(SceneDrawing, AnUnknownLayerListsTheKnown) {
    load(row_of_tiles(R"(name="Back")", 1, 1));
    EXPECT_THAT(error_of([&] { scene.spawn({.layer = "Bak"}); }), testing::HasSubstr("\"Back\""));
}

TEST_F(SceneDrawing, ASpawnedObjectLeavesNoPictureBehind) {
    load(R"(<objectgroup><object id="1" type="coin" gid="1" x="40" y="56" width="16" height="16"/></objectgroup>)");
    const Entity coin = scene.spawn_each("coin").at(0);
    tick();
    EXPECT_EQ(color_at({48, 48}), green);
    coin.destroy();
    tick();
    EXPECT_NE(color_at({48, 48}), green);
}

TEST_F(SceneDrawing, TheHudIgnoresTheCamera) {
    scene.camera().set_zoom(3);
    scene.camera().set_angle(40);
    scene.on_draw_hud = [](Canvas& screen) { screen.rect({{8, 8}, {12, 12}}, {.color = blue, .fill = true}); };
    tick(60);
    EXPECT_EQ(color_at({9, 9}), blue);
}

TEST_F(SceneDrawing, WhatLiesBehindAWallIsMasked) {
    scene.set_background(red);
    scene.walls().set_bounds(Outline::box({{0, 0}, {100, 2000}}));
    scene.camera().follow(scene.spawn({.position = {50, 1000}}));
    tick(60);
    EXPECT_EQ(color_at({320, 180}), red);
    EXPECT_EQ(color_at({20, 180}), Color::rgb(0x000000));
}

TEST_F(SceneDrawing, EachHalfOfASplitScreenShowsAndPicksItsOwnPlace) {
    scene.split_screen(2);
    scene.camera(0).follow(scene.spawn({.sprite = "red.png", .position = {1000, 0}}));
    scene.camera(1).follow(scene.spawn({.sprite = "green.png", .position = {5000, 70}}));
    tick();
    EXPECT_EQ(color_at({160, 180}), red);
    EXPECT_EQ(color_at({480, 180}), green);
    EXPECT_THAT(scene.to_world({170, 180}), is_near({1010, 0}));
    EXPECT_THAT(scene.to_world({480, 170}), is_near({5000, 60}));
}

TEST_F(SceneDrawing, InPixelArtTheTargetKeepsItsPixelAndTheBackgroundNeverStepsBack) {
    for (const auto& [name, value] :
         Overrides{{"view.pixel_art", true}, {"view.width", 160.0F}, {"view.height", 90.0F}}) {
        game.context().config.set(name, value);
    }
    scene.spawn({.sprite = "green.png", .position = {175, 110}});
    scene.camera().follow(scene.spawn({.sprite = "red.png", .velocity = {26.2F, 26.2F}, .body = Body::kinematic}));
    tick(240);

    Window window{{.offscreen = true, .settings = {.scale = 4.0F}}};
    std::vector<std::ptrdiff_t> hero; // the index of each one's first pixel, frame by frame
    std::vector<std::ptrdiff_t> background;
    for (int frame = 0; frame < 60; ++frame) {
        tick(frame % 3 == 0 ? 1 : 0);
        game.draw(window, static_cast<float>(frame % 3) / 3);
        const Picture shown = window.screenshot();
        hero.push_back(std::ranges::find(shown.pixels(), red) - shown.pixels().begin());
        background.push_back(std::ranges::find(shown.pixels(), green) - shown.pixels().begin());
    }
    EXPECT_THAT(hero, testing::Each(hero[0]));
    EXPECT_EQ(hero[0] % 4, 0);
    EXPECT_TRUE(std::ranges::is_sorted(background, std::greater{}));
    EXPECT_LT(background.back(), background.front());
}

TEST_F(SceneDrawing, AFrameCostsTheEntitiesInViewInOneBatch) {
    std::vector<Entity> row;
    row.reserve(10'000);
    for (int index = 0; index < 10'000; ++index) {
        row.push_back(scene.spawn({.sprite = "red.png", .position = {32 * index + 16, 100}}));
    }
    scene.on_update = [&](float) { std::ranges::for_each(row, [](const Entity& one) { one.turn_to(45); }); };
    tick();
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    game.draw(window);
    EXPECT_EQ(window.counts().sprites_drawn, 20);
    EXPECT_EQ(window.counts().sprites_visited, 20);
    EXPECT_EQ(window.counts().draw_calls, 1);
}

TEST_F(SceneDrawing, AParticleFliesFallsAndDies) {
    scene.emit({100, 100}, {.count = 1,
                            .life = 1,
                            .speed = 200,
                            .angle = 0,
                            .spread = 0,
                            .variety = 0,
                            .gravity = {0, 400},
                            .size = 2,
                            .color = blue,
                            .fades = false});
    tick(30);
    EXPECT_EQ(color_at({200, 150}), blue);
    tick(31);
    EXPECT_EQ(picture(), (Picture{{640, 360}, Color::rgb(0x000000)}));
}

TEST(PixelArt, ARiderKeepsItsPixelOnAPlatform) {
    const TestAssets assets;
    Game game{
        {.assets = assets.path()}, scene_factory<OpenScene>(), {.config = {.assignments = {"view.pixel_art=true"}}}};
    OpenScene& scene = *game.find<OpenScene>();
    scene.set_gravity({0, 900});
    const Entity lift = scene.spawn({.sprite = "green.png", .velocity = {30, -17}, .body = Body::kinematic});
    const Entity hero = scene.spawn({.sprite = "red.png", .position = {3.5F, -16}, .body = Body::dynamic});
    scene.on_update = [&](float) { hero.walk(0); };
    std::set<std::pair<float, float>> seats;
    scene.on_draw = [&](Canvas&) {
        const Vec2 seat = glm::floor(hero.drawn_position() + 0.5F) - glm::floor(lift.drawn_position() + 0.5F);
        seats.emplace(seat.x, seat.y);
    };
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    game.tick();
    for (int tick = 0; tick < 40; ++tick) {
        game.tick();
        game.draw(window, tick % 2 == 0 ? 1.0F : 0.4F);
    }
    EXPECT_EQ(seats.size(), 1U);
    EXPECT_EQ(hero.camera_target().value().position, hero.drawn_position());
    EXPECT_NEAR(hero.position().x - lift.position().x, 3.5F, 0.01F);
}

} // namespace
} // namespace hooke::test
