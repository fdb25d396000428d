#include "render/api/display.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <set>

namespace hooke::test {
namespace {

// A real window, which SDL keeps in memory, round a view of 160 x 90.
struct SceneScreen : testing::Test, TestGame {
    static Window opened() {
#ifdef __linux__ // elsewhere that driver has no OpenGL
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
        return Window{{.view_size = {160, 90}}};
    }

    void SetUp() override {
        set("view.width", 160.0F);
        set("view.height", 90.0F);
        tick();
    }

    void set(std::string_view name, const SettingValue& value) { game.context().config.set(name, value); }

    Picture shown_at(Int2 size) {
        SDL_SetWindowSize(window.display().window(), size.x, size.y);
        game.draw(window);
        return window.screenshot();
    }

    Window window = opened();
};

TEST_F(SceneScreen, ExpandShowsMoreOfTheWorldInsteadOfBarsAndStaysWithinTheWalls) {
    set("view.fit", "expand");
    scene.set_background(blue);
    scene.walls().set_bounds(Outline::box({{0, 0}, {1000, 1000}}));
    scene.camera().follow(scene.spawn({.sprite = "red.png", .position = {8, 8}}));
    tick(300);
    for (const auto& [real, world] : {std::pair{Int2{420, 180}, Vec2{210, 90}}, {{320, 240}, {160, 120}}}) {
        const Picture shown = shown_at(real);
        EXPECT_EQ(count_of(shown, red) + count_of(shown, blue), real.x * real.y);
        EXPECT_EQ(extent_of(shown, red), (Rect{{0, 0}, {32, 32}}));
        EXPECT_THAT(scene.to_world(world), is_near(world, 0.2F));
    }
}

TEST_F(SceneScreen, AReplayIsNeverExpanded) {
    Game recorded{{.assets = assets.path()},
                  scene_factory<OpenScene>(),
                  {.config = {.assignments = {"view.fit=expand"}}, .record = true}};
    SDL_SetWindowSize(window.display().window(), 420, 180);
    recorded.draw(window);
    EXPECT_EQ(window.screen().size(), (Vec2{640, 360}));
}

TEST_F(SceneScreen, PixelArtScrollsByFractionsAndStaysSharpAtAnyWindowSize) {
    Picture art{{16, 16}, red};
    std::fill_n(&art[{0, 8}], 16 * 8, green);
    save_png(art, assets.path() / "art.png");
    scene.spawn({.sprite = "art.png"});
    const Entity eye = scene.spawn({});
    scene.camera().follow(eye);
    for (const float scale : {4.0F, 3.3F}) {
        std::set<float> edges;
        for (int step = 0; step < 10; ++step) {
            eye.teleport({0, 0.1F * static_cast<float>(step)});
            tick();
            const Picture shown = shown_at(glm::round(scale * Vec2{160, 90}));
            const float red_end = extent_of(shown, red).max.y;
            EXPECT_NEAR(red_end, scale * (45 - eye.position().y), 1) << scale;
            EXPECT_LE(extent_of(shown, green).min.y - red_end, scale == 4 ? 0 : 1) << "rows of blur at " << scale;
            edges.insert(red_end);
        }
        EXPECT_GE(edges.size(), 4U) << scale;
    }
}

} // namespace
} // namespace hooke::test
