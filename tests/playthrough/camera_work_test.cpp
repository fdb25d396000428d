#include "check.hpp"
#include "playthrough/stages.hpp"
#include "support/leaks.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

namespace hooke::test {
namespace {

// Where the view was in each tick of a stage's recording, up to the goal.
std::vector<Pose> poses_in(const Stage& stage) {
    Game game = start_replay(stage, {"shake.scale=0"});
    std::vector<Pose> poses;
    while (game.running() && !level_scene(game).finished()) {
        poses.push_back(level_scene(game).camera().view().pose);
        game.tick();
    }
    return poses;
}

TEST(CameraWork, HookeCheckFindsNoOverhangInAnyLevel) {
    for (const Stage& stage : stages) {
        testing::internal::CaptureStdout();
        check_command({.level = coil_assets() / stage.level(), .settings = {.file = coil_config()}});
        EXPECT_THAT(testing::internal::GetCapturedStdout(), testing::Not(testing::HasSubstr("overhangs"))) << stage;
    }
}

TEST(CameraWork, TheHillsPullInForTheMineAndDrawBackForTheVista) {
    const auto [widest, closest] = std::ranges::minmax(poses_in(hills), {}, &Pose::zoom);
    EXPECT_NEAR(widest.zoom, 0.68, 0.01);
    EXPECT_NEAR(closest.zoom, 360.0 / 284.0, 0.1); // the mine is 288 px high, less two margins
}

TEST(CameraWork, TheCavesVaultIsUnseenUntilItsDoorOpens) {
    Game game = start_replay(cave);
    const coil::LevelScene& scene = level_scene(game);
    const Vec2 door = scene.level().point("Vault door");
    const Vec2 inside{scene.level().point("Vault veil").x - 16.0F, door.y};
    const auto is_shut = [&](const Entity& bar) { return bar.bounds().contains(door); };
    bool seen = false;
    while (game.running() && !seen) {
        game.tick();
        seen = LeakChecker::shows(scene.camera().view(), inside);
    }
    EXPECT_TRUE(seen);
    EXPECT_TRUE(std::ranges::none_of(scene.entities("door"), is_shut));
}

TEST(CameraWork, TheTowerLeansBothWays) {
    const auto [left, right] = std::ranges::minmax(poses_in(tower), {}, &Pose::angle);
    EXPECT_NEAR(left.angle, -6.0, 0.1);
    EXPECT_NEAR(right.angle, 6.0, 0.1);
}

} // namespace
} // namespace hooke::test
