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

TEST(CameraWork, HookeCheckHasNoWarningForAnyLevel) {
    for (const Stage& stage : stages) {
        EXPECT_NO_THROW(check_command(
            {.level = coil_assets() / stage.level(), .settings = {.file = coil_config()}, .strict = true}));
    }
}

TEST(CameraWork, EveryLevelsBoundsFollowTheTileGrid) {
    for (const Stage& stage : stages) {
        const Level level = load_level(coil_assets() / stage.level());
        for (const Outline& room : level.shapes("camera_bounds")) {
            for (std::size_t index = 0; index < room.segment_count(); ++index) {
                const auto [from, to] = room.segment(index);
                EXPECT_TRUE(glm::mod(from, 16.0F) == Vec2{} && (from.x == to.x || from.y == to.y))
                    << stage << " at " << from.x << "," << from.y;
            }
        }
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
        std::vector<Vec2> mask;
        scene.camera().mask(1.0F, mask);
        seen = LeakChecker::shows(scene.camera().view(), inside) && !LeakChecker::covers(mask, inside);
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
