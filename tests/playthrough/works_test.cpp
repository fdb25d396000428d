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

TEST(WorksPlaythrough, HookeCheckHasNoWarning) {
    EXPECT_NO_THROW(check_command(
        {.level = coil_assets() / coil::works::world_file, .settings = {.file = coil_config()}, .strict = true}));
}

} // namespace
} // namespace hooke::test
