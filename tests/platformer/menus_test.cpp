#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/pause_scene.hpp"
#include "platformer/scenes/results_scene.hpp"
#include "platformer/scenes/title_scene.hpp"
#include "platformer/works/slots_scene.hpp"
#include "platformer/works/works_scene.hpp"
#include "playground.hpp"

namespace coil::test {
namespace {

class Menus : public Playground {
protected:
    void SetUp() override {
        for (const std::string_view stage : stages) {
            folder.write(stage, Map::flat().box("goal", {260, 452}, {32, 48}).text());
        }
        start_game();
    }

    void start_game() {
        launch({.config = {.user_file = folder.path() / "user.ini"}, .save_file = folder.path() / "saved"});
    }

    /// Taps each in turn, and waits out any fade.
    void tap(Keys keys) {
        for (const std::string_view key : keys) {
            hold({key});
            hold({});
            hold_until({}, [&] { return !game->running() || !game->context().scenes.fading(); });
        }
    }

    void finish_level(int dawdling = 0) {
        hold({}, dawdling);
        hold_until({"right"}, [&] { return game->find<ResultsScene>() != nullptr; });
    }

    std::string map_name() const { return level().level().file.stem().string(); }
    std::optional<float> best() { return best_time(game->context().saved, 0); }
    hooke::SettingValue setting(std::string_view name) { return game->context().config.value(name); }
};

TEST_F(Menus, ContinuingLeadsThroughTheLevelsToTheWorksAndBackToTheTitle) {
    folder.write(works::world_file, R"({"maps": [{"fileName": "gatehouse.tmx", "x": 0, "y": 0}], "type": "world"})");
    folder.write("works/gatehouse.tmx", Map::flat().text());
    for (const char* name : {"hills", "cave", "tower"}) {
        tap({"confirm"});
        EXPECT_EQ(map_name(), name);
        finish_level();
    }
    tap({"confirm"});
    EXPECT_TRUE(game->find<works::SlotsScene>());
    tap({"back"});
    EXPECT_TRUE(game->find<TitleScene>());
}

TEST_F(Menus, TheCursorWrapsRoundToQuit) {
    tap({"up", "confirm"});
    EXPECT_FALSE(game->running());
}

TEST_F(Menus, ALevelIsLockedUntilTheOneBeforeIsFinished) {
    tap({"down", "confirm", "down", "confirm"}); // the cursor skips to Back
    EXPECT_TRUE(game->find<TitleScene>());
    tap({"up", "confirm"});
    finish_level();
    start_game();
    tap({"down", "confirm", "down", "confirm"});
    EXPECT_EQ(map_name(), "cave");
}

TEST_F(Menus, PausingStopsTheHeroAndTheClock) {
    tap({"confirm"});
    hold({"jump"}, 5);
    tap({"pause"});
    const Vec2 place = feet();
    const float seconds = level().tally().seconds;
    hold({"right"}, 30);
    EXPECT_EQ(feet(), place);
    EXPECT_EQ(level().tally().seconds, seconds);
    tap({"pause"});
    EXPECT_NE(feet(), place);
}

TEST_F(Menus, ResumingWithTheJumpButtonDoesNotJump) {
    tap({"confirm", "pause"});
    EXPECT_LT(rise({"confirm", "jump"}, 20), 0.1F);
    EXPECT_FALSE(game->find<PauseScene>());
}

TEST_F(Menus, EscapeGoesBackOneStepAtATime) {
    tap({"confirm", "pause", "down", "down", "confirm"});
    hold({"pause", "back"}, 2);
    EXPECT_TRUE(game->find<PauseScene>());
    hold({});
    hold({"pause", "back"}, 2);
    EXPECT_FALSE(game->find<PauseScene>());
}

TEST_F(Menus, RestartBeginsTheLevelAfresh) {
    tap({"confirm"});
    run_to(200);
    tap({"pause", "down", "confirm"});
    EXPECT_NEAR(feet().x, 100, 0.1F);
    EXPECT_LT(level().tally().seconds, 0.5F);
}

TEST_F(Menus, OptionsAreKeptForTheNextRun) {
    tap({"down", "down", "down", "confirm", "left", "left", "down", "down", "left", "down", "confirm"});
    start_game();
    EXPECT_EQ(setting("audio.volume"), hooke::SettingValue{0.8F});
    EXPECT_EQ(setting("shake.scale"), hooke::SettingValue{0.9F});
    EXPECT_EQ(setting("window.fullscreen"), hooke::SettingValue{true});
}

TEST_F(Menus, TheVolumeStopsAtFull) {
    tap({"down", "down", "down", "confirm", "right"});
    EXPECT_EQ(setting("audio.volume"), hooke::SettingValue{1.0F});
}

TEST_F(Menus, OnlyAFasterTimeReplacesTheBestAndItOutlastsTheRun) {
    tap({"confirm"});
    finish_level(60);
    const float first = level().tally().seconds;
    tap({"down", "confirm"});
    finish_level(120);
    EXPECT_EQ(best(), first);
    tap({"down", "confirm"});
    finish_level();
    start_game();
    EXPECT_NEAR(best().value(), first - 1, 0.02F);
}

TEST_F(Menus, AMapPlayedByFlagSetsNoBestTime) {
    launch({.flags = {{"level", {"levels/hills.tmx"}}, {"start", {"240,500"}}}});
    finish_level();
    EXPECT_FALSE(best());
}

} // namespace
} // namespace coil::test
