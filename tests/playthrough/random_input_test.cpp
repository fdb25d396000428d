#include "playthrough/stages.hpp"
#include "support/leaks.hpp"

#include <hooke/core/random.hpp>
#include <hooke/level/terrain.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hooke::test {
namespace {

// Mashes the buttons, but keeps to one heading for seconds at a time, and so gets somewhere.
class Masher {
public:
    explicit Masher(std::uint32_t seed) : random_{seed} {}

    InputFrame next(const Game& game) {
        heading_ = random_.chance(0.003F) ? -heading_ : heading_;
        if (random_.chance(0.08F)) {
            const float run = random_.chance(0.75F) ? heading_ : random_.between(-1.0F, 1.0F);
            stick_ = {run, random_.chance(0.15F) ? random_.between(-1.0F, 1.0F) : 0.0F};
        }
        jumping_ = random_.chance(jumping_ ? 0.06F : 0.15F) != jumping_;
        return game.compose().tilt("move", stick_).hold("jump", jumping_ ? 1.0F : 0.0F);
    }

private:
    Random random_;
    Vec2 stick_{};
    float heading_ = 1.0F;
    bool jumping_ = false;
};

bool is_in_a_wall(const Scene& scene, const Terrain& ground, const Rect& box) {
    const Rect core = box.grown(-3.0F);
    const auto holds_it = [&](const Outline& rim) { return rim.contains(core.center()); };
    const auto traps_it = [&](const Entity& door) { return door.bounds().overlaps(core); };
    return std::ranges::count_if(ground.solid, holds_it) % 2 == 1 ||
           std::ranges::any_of(scene.entities("door"), traps_it);
}

// Plays from `start` until the goal or for `ticks` ticks, and counts those down.
void mash(const Stage& stage, Vec2 start, Masher& masher, int& ticks) {
    const std::string place = fmt::format("{},{}", start.x, start.y);
    SCOPED_TRACE("from " + place);
    Game game = start_coil({.flags = {{"level", {(coil_assets() / stage.level()).string()}}, {"start", {place}}}});
    const coil::LevelScene& scene = level_scene(game);
    const Terrain ground = terrain(scene.level());
    for (; ticks > 0 && !scene.finished(); --ticks) {
        game.tick(masher.next(game));
        const Rect hero = scene.hero().body().bounds();
        const bool partly_seen = LeakChecker::shows(scene.camera().view(), hero.center(), hero.size().x / 2.0F);
        ASSERT_TRUE(partly_seen) << "lost at " << hero.center().x << "," << hero.center().y;
        if (ticks % 10 == 0) { // being stuck lasts
            ASSERT_FALSE(is_in_a_wall(scene, ground, hero)) << "at " << hero.center().x << "," << hero.center().y;
        }
    }
}

class RandomInput : public testing::TestWithParam<Stage> {};

INSTANTIATE_TEST_SUITE_P(Levels, RandomInput, testing::ValuesIn(stages), testing::PrintToStringParamName());

TEST_P(RandomInput, TenMinutesNeverStickTheHeroInAWallOrLoseThemFromView) {
    constexpr int ten_minutes = 10 * 60 * 60; // ticks
    const Level level = load_level(coil_assets() / GetParam().level());
    std::vector<Vec2> starts{level.point("start")};
    for (const Object* checkpoint : level.objects("checkpoint")) {
        starts.push_back(checkpoint->center());
    }
    Masher masher{1};
    for (const Vec2 start : starts) {
        for (int ticks = ten_minutes / static_cast<int>(starts.size()) + 1; ticks > 0;) {
            ASSERT_NO_FATAL_FAILURE(mash(GetParam(), start, masher, ticks));
        }
    }
}

} // namespace
} // namespace hooke::test
