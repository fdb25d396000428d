#include "platformer/hero/movement.hpp"
#include "playthrough/stages.hpp"
#include "support/leaks.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace hooke::test {
namespace {

class Playthrough : public testing::TestWithParam<Stage> {};

INSTANTIATE_TEST_SUITE_P(Levels, Playthrough, testing::ValuesIn(stages), testing::PrintToStringParamName());

// The camera walls that stand behind a door that is still shut.
std::vector<Outline> drawn_veils(const Scene& scene) {
    std::vector<Outline> veils;
    for (const Entity& shut : scene.entities("door")) {
        for (const Object* door : scene.level().objects("door")) {
            if (const auto veil = door->properties.object("veil"); veil && shut.bounds().contains(door->center())) {
                veils.push_back(scene.level().object(*veil).outline());
            }
        }
    }
    return veils;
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

TEST_P(Playthrough, NoFrameLeaksOverhangsOrLosesTheHero) {
    Game game = start_replay(GetParam());
    const coil::LevelScene& scene = level_scene(game);
    const std::vector<Outline> bounds = unite(scene.level().shapes("camera_bounds"));
    for (int tick = 0; game.running(); ++tick) {
        game.tick();
        const LeakChecker walls{bounds, drawn_veils(scene)};
        for (const float alpha : {0.25F, 0.5F, 0.75F, 1.0F}) {
            const View view = scene.camera().view(alpha);
            ASSERT_FALSE(view.overhang) << "tick " << tick;
            ASSERT_FALSE(walls.leaks(view, scene.camera().settings().walls.margin)) << "tick " << tick;
            ASSERT_TRUE(LeakChecker::shows(view, scene.hero().body().bounds().center())) << "tick " << tick;
        }
    }
}

TEST_P(Playthrough, NoViewCornerMovesAtThreeTimesTheHerosTopSpeed) {
    const TopSpeeds top = top_speeds_in(GetParam());
    EXPECT_LT(top.corner, 3.0 * top.hero);
}

TEST(FirstPlaythrough, NoViewCornerMovesEvenAtThreeTimesTheHerosRunningSpeed) {
    EXPECT_LT(top_speeds_in(hills).corner, 3.0 * coil::Movement{}.run_speed);
}

} // namespace
} // namespace hooke::test
