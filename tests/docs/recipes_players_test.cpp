#include "docs/film_set.hpp"
#include "support/scratch_folder.hpp"

namespace recipes {
namespace {

struct StickAim : FilmSet {
    using FilmSet::FilmSet;

    void update(float /*dt*/) override { camera().aim(input().stick("aim")); }
};

TEST(Recipes, TheViewLeadsWithTheStick) {
    Take<StickAim> take;
    EXPECT_THAT(take.run(3, take.game.compose().tilt("aim", {0, -1})).position, is_near({0, -80}, 1));
}

struct MouseAim : FilmSet {
    using FilmSet::FilmSet;

    void update(float /*dt*/) override { camera().aim_at(input().pointer()); }
};

TEST(Recipes, TheViewLeadsTowardsThePointer) {
    Take<MouseAim> take;
    EXPECT_THAT(take.run(3, take.game.compose().point_at({200, 0})).position, is_near({60, 0}, 1));
}

struct Survey : FilmSet {
    using FilmSet::FilmSet;

    void update(float dt) override {
        if (input().held("click")) {
            const hooke::Vec2 aim = input().stick("aim");
            camera().free_look(
                {.pan = 300 * dt * input().stick("move"), .turn = 90 * dt * aim.x, .zoom = std::exp2(-dt * aim.y)});
        } else {
            camera().end_free_look();
        }
    }
};

TEST(Recipes, FreeLookPansTurnsZoomsAndSpringsBack) {
    Take<Survey> take;
    const auto looking = [&] { return take.game.compose().hold("click"); };
    take.run(1, looking().tilt("move", {1, 0}));
    take.run(0.5F, looking().tilt("aim", {1, 0}));
    take.run(1, looking().tilt("aim", {0, -1}));
    const hooke::Pose free = take.run(3, looking());
    EXPECT_THAT(free.position, is_near({300, 0}, 1));
    EXPECT_NEAR(free.angle, 45, 0.1F);
    EXPECT_NEAR(free.zoom, 2, 0.01F);
    EXPECT_THAT(take.run(4).position, is_near({0, 0}, 1));
}

struct Ledge : FilmSet {
    using FilmSet::FilmSet;

    void update(float /*dt*/) override { camera().peek(input().axis("up", "down")); }
};

TEST(Recipes, PeekingLooksDownAfterAMoment) {
    Take<Ledge> take;
    EXPECT_THAT(take.run(0.3F, take.game.compose().hold("down")).position, is_near({0, 0}));
    EXPECT_THAT(take.run(3, take.game.compose().hold("down")).position, is_near({0, 100}, 1));
}

struct SideBySide : FilmSet {
    explicit SideBySide(hooke::Context& context) : FilmSet{context} {
        split_screen(2);
        camera(0).follow(hero);
        camera(1).follow(rival);
    }

    void update(float /*dt*/) override {
        if (input().pressed("click")) {
            for (const hooke::Entity& picked : overlapping(hooke::Rect::around(input().pointer(), {2, 2}))) {
                picked.destroy();
            }
        }
    }

    hooke::Entity rival = add_actor({5000, 0});
};

TEST(Recipes, AClickPicksThroughTheCameraUnderIt) {
    Take<SideBySide> take;
    take.run(1);
    EXPECT_THAT(take.view(1).size, is_near({320, 360}));
    take.run(0.1F, take.game.compose().hold("click").point_at(take.scene.to_world({480, 180})));
    EXPECT_TRUE(take.scene.hero.alive());
    EXPECT_FALSE(take.scene.rival.alive());
}

TEST(Recipes, PixelArtModeDrawsOnWholePixels) {
    const hooke::test::ScratchFolder folder;
    const auto config = folder.write("config.ini", "[view]\nwidth = 320\nheight = 180\npixel_art = true\n");
    hooke::Game game{{}, hooke::scene_factory<FilmSet>(), {.config = {.file = config}}};
    const FilmSet& scene = *game.find<FilmSet>();
    scene.hero.set_velocity({37.3F, 11.1F});
    for (int tick = 0; tick < 120; ++tick) {
        game.tick();
        const hooke::Vec2 center = scene.camera().view(0.4F).pose.position;
        ASSERT_EQ(center, glm::round(center));
    }
    EXPECT_THAT(scene.hero.position(), is_near({74.6F, 22.2F}));
}

} // namespace
} // namespace recipes
