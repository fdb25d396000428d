#include "app/panel/time_controls.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

using Mode = TimeControls::Mode;

struct Stride {
    float speed = 100;
    void declare(Fields& fields) { fields.add("walker.speed", speed, {0, 900, "px/s"}, "How fast it walks."); }
};

// Its path depends on input, its own settings, random numbers, saved data and the level.
struct Stroll : Scene {
    explicit Stroll(Context& context) : Scene{context} {
        load_level("map.tmx");
        const Vec2 head_start{saved().get("visits", 0.0F), random().between(0, 50)};
        walker = spawn({.position = level().point("start") + head_start});
        saved().set("visits", saved().get("visits", 0) + 1);
        saved().save();
        camera().follow(walker);
    }
    void update(float dt) override {
        const float speed = settings<Stride>().speed * random().between(0.5F, 1);
        walker.move_to(walker.position() + speed * dt * input().stick("move"));
        if (input().pressed("confirm")) {
            scenes().fade(0.1F).restart();
        }
        if (input().pressed("pause")) {
            context().config.set_option("audio.volume", random().between(0, 1));
        }
    }
    Entity walker;
};

std::string map_from(int x) {
    return map_with(fmt::format(R"(<objectgroup><object id="1" name="start" x="{}" y="300"/></objectgroup>)", x));
}

struct TimeControlsTest : testing::Test {
    TestAssets assets;
    std::filesystem::path map = assets.write("map.tmx", map_from(400));
    GameDef def{.assets = assets.path(), .settings = Schema::of<Stride>()};
    Game game{def,
              scene_factory<Stroll>(),
              {.config = {.user_file = assets.path() / "user.ini"}, .save_file = assets.path() / "saved"}};
    Config& config = game.context().config;
    Loop loop{game, std::nullopt, ""};
    TimeControls time_controls{game, loop};

    Stroll& shown() const { return *time_controls.shown().game->find<Stroll>(); }

    // Runs a frame for each tick, and returns the walker's path.
    std::vector<Vec2> play(int ticks, std::string_view action = "right") {
        std::vector<Vec2> path;
        for (; ticks > 0; --ticks) {
            time_controls.next_frame(1.0 / 60, [&] { return game.compose().hold(action); });
            path.push_back(shown().walker.position());
        }
        return path;
    }

    // Waits for a lap to start, and returns the walker's path in it.
    std::vector<Vec2> lap() {
        do {
            play(1, "left");
        } while (time_controls.mode() == Mode::looping &&
                 (time_controls.shown().game == &game || time_controls.position() > 0));
        return play(static_cast<int>(std::lround(60 * time_controls.length())), "left");
    }

    std::vector<Vec2> record(int ticks) {
        time_controls.record();
        std::vector<Vec2> path = play(ticks, "down");
        time_controls.loop();
        return path;
    }
};

TEST_F(TimeControlsTest, EachLapRepeatsAStretchFromTheMiddleOfALevel) {
    play(300);
    const std::vector<Vec2> recorded = record(30);
    EXPECT_EQ(lap(), recorded);
    EXPECT_EQ(lap(), recorded);
    EXPECT_EQ(time_controls.problem(), "");
}

TEST_F(TimeControlsTest, ACameraSettingChangesTheLapsViewButNotItsPath) {
    play(50);
    const std::vector<Vec2> recorded = record(60);
    lap();
    const Vec2 usual = shown().camera().view().pose.position;
    config.set("camera.stiffness", 3.0F);
    EXPECT_EQ(lap(), recorded);
    EXPECT_LT(shown().camera().view().pose.position.y, usual.y - 5);
}

TEST_F(TimeControlsTest, ALapKeepsTheGamesOwnSettingsAsTheyWereAtEachTick) {
    play(20);
    config.set("walker.speed", 300.0F);
    play(20);
    const std::vector<Vec2> recorded = record(20);
    config.set("walker.speed", 10.0F);
    EXPECT_EQ(lap(), recorded);
    EXPECT_TRUE(time_controls.pins("walker.speed"));
    EXPECT_FALSE(time_controls.pins("camera.stiffness"));
}

TEST_F(TimeControlsTest, AStretchMayFollowAChangeOfSceneOrCrossOne) {
    play(20, "confirm");
    time_controls.record();
    std::vector<Vec2> recorded = play(5);
    std::ranges::copy(play(20, "confirm"), std::back_inserter(recorded));
    time_controls.loop();
    EXPECT_EQ(game.context().saved.get("visits", 0), 3);
    EXPECT_EQ(lap(), recorded);
}

TEST_F(TimeControlsTest, AStretchMayFollowAReloadedLevel) {
    play(20);
    write_file(map, map_from(600));
    game.context().scenes.rebuild(0);
    play(20);
    const std::vector<Vec2> recorded = record(20);
    EXPECT_GT(recorded.front().x, 600);
    EXPECT_EQ(lap(), recorded);
}

TEST_F(TimeControlsTest, ALapTakesUpAnEditedLevelAndSaysIfItEndsElsewhere) {
    const std::vector<Vec2> recorded = record(20);
    lap();
    write_file(map, map_from(600));
    game.context().scenes.rebuild(0);
    EXPECT_THAT(lap().back(), is_near(recorded.back() + Vec2{200, 0}));
    EXPECT_THAT(time_controls.problem(), testing::HasSubstr("ends somewhere else"));
}

TEST_F(TimeControlsTest, ALapPlaysOnInTheLastGoodLevelWhileItIsBroken) {
    const std::vector<Vec2> recorded = record(20);
    write_file(map, "<map");
    EXPECT_EQ(lap(), recorded);
}

TEST_F(TimeControlsTest, ALapThatFailsEndsTheLoopAndLeavesTheGameWhole) {
    write_file(map, map_with(row_of_tiles("", 0, 1) + R"(<objectgroup><object id="1" name="start"/></objectgroup>)"));
    game.context().scenes.rebuild(0);
    const std::vector<Vec2> recorded = record(20);
    std::filesystem::remove(assets.path() / "green.png");
    lap();
    EXPECT_THAT(time_controls.problem(), testing::HasSubstr("green.png"));
    EXPECT_TRUE(time_controls.paused());
    EXPECT_EQ(shown().walker.position(), recorded.back());
}

TEST_F(TimeControlsTest, LapsWriteNeitherSavesNorOptions) {
    time_controls.record();
    play(3, "pause");
    play(20, "confirm");
    time_controls.loop();
    std::filesystem::remove(assets.path() / "saved");
    ASSERT_TRUE(std::filesystem::remove(assets.path() / "user.ini"));
    lap();
    EXPECT_FALSE(exists(assets.path() / "saved"));
    EXPECT_FALSE(exists(assets.path() / "user.ini"));
    EXPECT_EQ(game.context().saved.get("visits", 0), 2);
}

TEST_F(TimeControlsTest, TakingOverGoesOnFromWhereTheGameWasLeft) {
    const Vec2 left_at = record(20).back();
    play(10);
    time_controls.take_over();
    EXPECT_EQ(shown().walker.position(), left_at);
    EXPECT_GT(play(1).back().x, left_at.x);
}

TEST_F(TimeControlsTest, AReplayIsReadyToLoop) {
    Game recorder{def, scene_factory<Stroll>(), {.seed = 4, .record = true}};
    for (int tick = 0; tick < 30; ++tick) {
        recorder.tick(recorder.compose().hold("up"));
    }
    Game player{def, scene_factory<Stroll>(), {.replay = recorder.recording()}};
    Loop player_loop{player, std::nullopt, ""};
    TimeControls deck{player, player_loop};
    deck.loop();
    for (int frame = 0; frame <= 30; ++frame) {
        deck.next_frame(1.0 / 60, [] { return InputFrame{}; });
    }
    EXPECT_EQ(deck.shown().game->find<Stroll>()->walker.position(), recorder.find<Stroll>()->walker.position());
}

TEST_F(TimeControlsTest, APausedGameMovesOneTickForEachStep) {
    time_controls.set_paused(true);
    play(5);
    EXPECT_EQ(shown().time(), 0);
    time_controls.step();
    play(5);
    EXPECT_NEAR(shown().time(), 1.0 / 60, 1e-6);
}

TEST_F(TimeControlsTest, SlowMotionRunsFewerTicks) {
    time_controls.set_speed(0.25F);
    play(40);
    EXPECT_NEAR(shown().time(), 10.0 / 60, 1e-6);
}

TEST_F(TimeControlsTest, OrdinaryPlayAllocatesNothing) {
    play(10);
    const Loop::Sampler sample = [&] { return game.compose().hold("down"); };
    const auto frames = [&] {
        for (int frame = 0; frame < 100; ++frame) {
            time_controls.next_frame(1.0 / 60, sample);
        }
    };
    EXPECT_EQ(allocations_in(frames), 0U);
}

TEST_F(TimeControlsTest, ASceneThatHasRunTooLongIsLeftAsItIsUntilItsPlayerRestartsIt) {
    def.tick_rate = 10;
    Game slow{def, scene_factory<Stroll>()};
    Loop slow_loop{slow, std::nullopt, ""};
    TimeControls deck{slow, slow_loop};
    for (int tick = 0; tick <= 10 * 60 * History::most_minutes; ++tick) {
        deck.next_frame(0.1, [] { return InputFrame{}; });
    }
    deck.record();
    EXPECT_EQ(deck.mode(), Mode::playing);
    EXPECT_THAT(deck.problem(), testing::HasSubstr("Restart the level"));
    EXPECT_GT(slow.find<Stroll>()->time(), 60 * History::most_minutes);

    slow.context().scenes.rebuild(0);
    deck.record();
    EXPECT_EQ(deck.mode(), Mode::recording);
}

} // namespace
} // namespace hooke::test
