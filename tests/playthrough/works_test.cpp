#include "check.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/results_scene.hpp"
#include "platformer/works/foreman.hpp"
#include "platformer/works/works_scene.hpp"
#include "playthrough/stages.hpp"
#include "support/footage.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace hooke::test {
namespace {

using coil::works::WorksScene;

constexpr Stage the_works{"works", "works.replay"};

TEST(WorksPlaythrough, WindsTheMainspringUnhurtWithEveryRoomSeenAndEveryPrize) {
    Game game = start_replay(the_works, {"walls.enabled=false"});
    const WorksScene& scene = *game.find<WorksScene>();
    for (int hearts = 0; game.running(); game.tick()) {
        ASSERT_GE(scene.player().hearts(), hearts);
        hearts = scene.player().hearts();
    }
    EXPECT_TRUE(game.find<coil::ResultsScene>());
    EXPECT_EQ(coil::best_time(scene.saved(), coil::works_stage), scene.tally().seconds);
    EXPECT_EQ(scene.progress().seen.size(), 16U);
    EXPECT_EQ(scene.progress().gifts.size(), 3U);
    EXPECT_EQ(scene.tally().gems.total, 3);
    EXPECT_EQ(scene.tally().gems.found, 3);
}

TEST(WorksPlaythrough, NoFrameJolts) {
    Game game = start_replay(the_works, {"shake.scale=0"});
    const std::vector<View> film = film_of(game);
    for (std::size_t tick = 2; tick < film.size(); ++tick) {
        ASSERT_LE(jolt_at(film, tick), jolt_limit) << "tick " << tick;
    }
}

TEST(WorksPlaythrough, NoFrameLeaksOrHidesAFighter) {
    Game game = start_replay(the_works);
    const WorksScene& scene = *game.find<WorksScene>();
    std::vector<Outline> rooms;
    for (const Room& room : scene.world_map().rooms) {
        rooms.push_back(Outline::box(room.bounds()));
    }
    const LeakChecker walls{unite(rooms), {}};
    int fight_ticks = 0;
    for (int tick = 0; game.running(); ++tick) {
        const Vec2 before = scene.player().middle();
        game.tick();
        for (const float alpha : {0.25F, 0.5F, 0.75F, 1.0F}) {
            const Vec2 hero = glm::mix(before, scene.player().middle(), alpha);
            ASSERT_TRUE(is_well_shot(scene.camera(), alpha, walls, hero))
                << "tick " << tick << " in " << scene.room().name;
        }
        for (const auto* foreman : scene.behaviours<coil::works::Foreman>()) {
            if (foreman->fighting()) {
                ++fight_ticks;
                ASSERT_TRUE(is_well_shot(scene.camera(), 1.0F, walls, foreman->entity().bounds().center()))
                    << "tick " << tick;
            }
        }
    }
    EXPECT_GT(fight_ticks, 600);
}

TEST(WorksPlaythrough, HookeCheckHasNoWarning) {
    EXPECT_NO_THROW(check_command(
        {.level = coil_assets() / coil::works::world_file, .settings = {.file = coil_config()}, .strict = true}));
}

} // namespace
} // namespace hooke::test
