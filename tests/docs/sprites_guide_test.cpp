#include "render/api/graphics_cache.hpp"
#include "support/aseprite.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

// Holds the fragments of docs/sprites.md.
struct SpritesGuideScene : hooke::Scene {
    explicit SpritesGuideScene(hooke::Context& context) : Scene{context} {
        hero_ = spawn({.sprite = "hero.aseprite", .clip = "idle", .body = hooke::Body::dynamic});
        on_clip_end(hero_, "attack", [this] { hero_.play("idle"); });
    }

    void update(float /*dt*/) override {
        if (const std::optional<hooke::Rect> blade = hero_.slice("blade")) {
            for (const hooke::Entity& struck : overlapping(*blade, {.except = hero_})) {
                struck.destroy();
            }
        }
    }

    const Entity& hero() const { return hero_; }

private:
    Entity hero_;
};

std::string sprites_guide_hero(int last_of_attack) {
    return ase::film({32, 16}, 4,
                     {ase::tags({{"idle", 0, 0}, {"attack", 1, last_of_attack, 0, 1}}),
                      ase::slice("body", {{0, {4, 2}, {8, 14}, Int2{4, 14}}}),
                      ase::slice("blade", {{2, {16, 4}, {16, 8}}, {3}})});
}

TEST(SpritesGuide, TheBladeStrikesOnlyInItsFrameAndOnTheSideThatTheHeroFaces) {
    const ScratchFolder assets;
    assets.write("hero.aseprite", sprites_guide_hero(3));
    Game game{{.assets = assets.path()}, scene_factory<SpritesGuideScene>()};
    SpritesGuideScene& scene = *game.find<SpritesGuideScene>();
    const auto run = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            game.tick();
        }
    };
    EXPECT_THAT(scene.hero().bounds(), testing::FieldsAre(is_near({-4, -14}, 0.5F), is_near({4, 0}, 0.5F)));
    const Entity right = scene.spawn({.position = {20, -8}, .body = Body::fixed, .shape = Shape::box({4, 4})});
    const Entity left = scene.spawn({.position = {-20, -8}, .body = Body::fixed, .shape = Shape::box({4, 4})});

    scene.hero().set_style({.flip_x = true});
    scene.hero().play("attack");
    run(5);
    EXPECT_TRUE(left.alive());
    run(30);
    EXPECT_FALSE(left.alive());
    EXPECT_TRUE(right.alive());
    EXPECT_FALSE(scene.hero().finished()); // it is idle again
}

TEST(SpritesGuide, ARecordingKeepsItsClips) {
    const ScratchFolder assets;
    assets.write("hero.aseprite", sprites_guide_hero(3));
    Game game{{.assets = assets.path()}, scene_factory<SpritesGuideScene>(), {.record = true}};
    const auto file = assets.write("hero.aseprite", sprites_guide_hero(2));
    EXPECT_THAT(error_of([&] { game.context().assets.graphics().reload(file); }), testing::HasSubstr("replay"));
}

TEST(SpritesGuide, AFileServesAsATilesetAnImageLayerAndAParticleAndIsReloadedInEach) {
    const auto dot = [](Color color) {
        return ase::file({}, {ase::frame({ase::layer(), ase::cel({}, ase::rgba({color}))})});
    };
    TestGame test;
    test.assets.write("dot.ase", dot(red));
    test.assets.write("dots.tmx", R"(
        <map orientation="orthogonal" width="1" height="1" tilewidth="640" tileheight="360">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="dot.ase"/></tileset>
        <layer width="1" height="1"><data encoding="csv">1</data></layer>
        <imagelayer offsetx="8"><image source="dot.ase"/></imagelayer></map>)");
    test.scene.load_level("dots.tmx");
    test.scene.emit({16.5F, 0.5F}, {.sprite = "dot.ase", .count = 1, .life = 9, .speed = 0, .fades = false});
    test.tick();
    EXPECT_EQ(std::ranges::count(test.picture().pixels(), red), 3);
    test.game.context().assets.graphics().reload(test.assets.write("dot.ase", dot(blue)));
    EXPECT_EQ(std::ranges::count(test.picture().pixels(), blue), 3);
}

} // namespace
} // namespace hooke::test
