#include "playthrough/stages.hpp"
#include "support/footage.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace hooke::test {
namespace {

class Playthrough : public testing::TestWithParam<Stage> {};

INSTANTIATE_TEST_SUITE_P(Levels, Playthrough, testing::ValuesIn(stages), testing::PrintToStringParamName());

// The level's camera walls, less the veil of each door that is open.
std::vector<Outline> standing_walls(const Scene& scene) {
    std::vector<const Object*> walls = scene.level().objects("camera_wall");
    for (const Object* door : scene.level().objects("door")) {
        const auto shuts_it = [door](const Entity& bar) { return bar.bounds().contains(door->center()); };
        if (const auto veil = door->properties.object("veil");
            veil && std::ranges::none_of(scene.entities("door"), shuts_it)) {
            std::erase(walls, &scene.level().object(*veil));
        }
    }
    std::vector<Outline> outlines;
    std::ranges::transform(walls, std::back_inserter(outlines), [](const Object* wall) { return wall->outline(); });
    return outlines;
}

struct TopSpeeds {
    double hero = 0.0;   // px/s
    double corner = 0.0; // px/s, of the view without shake
};

TopSpeeds top_speeds_in(const Stage& stage) {
    Game game = start_replay(stage, {"shake.scale=0"});
    const coil::LevelScene& scene = level_scene(game);
    TopSpeeds top;
    while (game.running()) {
        const View before = scene.camera().view();
        game.tick();
        top.hero = std::max<double>(top.hero, glm::length(scene.hero().body().velocity()));
        top.corner = std::max(top.corner, LeakChecker::corner_travel(before, scene.camera().view()) * game.tick_rate());
    }
    return top;
}

TEST_P(Playthrough, ReachesTheGoalUnhurtWithEveryGem) {
    Game game = start_replay(GetParam());
    while (game.running()) {
        game.tick();
    }
    const coil::LevelScene& scene = level_scene(game);
    EXPECT_TRUE(scene.finished());
    EXPECT_EQ(scene.tally().deaths, 0);
    EXPECT_EQ(scene.tally().gems.total, 3);
    EXPECT_EQ(scene.tally().gems.found, 3);
}

TEST_P(Playthrough, NoFrameLeaksOrHidesTheHero) {
    Game game = start_replay(GetParam());
    const coil::LevelScene& scene = level_scene(game);
    const std::vector<Outline> bounds = unite(scene.level().shapes("camera_bounds"));
    for (int tick = 0; game.running(); ++tick) {
        const Vec2 before = scene.hero().body().bounds().center();
        game.tick();
        const LeakChecker walls{bounds, standing_walls(scene)};
        for (const float alpha : {0.25F, 0.5F, 0.75F, 1.0F}) {
            const Vec2 hero = glm::mix(before, scene.hero().body().bounds().center(), alpha);
            ASSERT_TRUE(is_well_shot(scene.camera(), alpha, walls, hero)) << "tick " << tick;
        }
    }
}

TEST_P(Playthrough, NoFrameJolts) {
    Game game = start_replay(GetParam(), {"shake.scale=0"});
    const std::vector<View> film = film_of(game);
    for (std::size_t tick = 2; tick < film.size(); ++tick) {
        ASSERT_LE(jolt_at(film, tick), jolt_limit) << "tick " << tick;
    }
}

TEST_P(Playthrough, NoViewCornerMovesAtThreeTimesTheHerosTopSpeed) {
    const TopSpeeds top = top_speeds_in(GetParam());
    EXPECT_LT(top.corner, 3.0 * top.hero);
}

} // namespace
} // namespace hooke::test
