#include "app/loop.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct Pace {
    float speed = 100;
    void declare(Fields& fields) { fields.add("walker.speed", speed, {0, 900, "px/s"}, "How fast it walks."); }
};

// Its end depends on all that a replay must hold: input, settings, seed, flags, saved data and the level.
struct Walk : Scene {
    explicit Walk(Context& context) : Scene{context} {
        load_level("map.tmx");
        const float head_start = saved().get("head_start", 0.0F) + (context.flags.has("lucky") ? 50.0F : 0.0F);
        walker = spawn({.sprite = "red.png", .position = {300 + head_start, 300}, .body = Body::dynamic});
        camera().follow(walker);
    }
    void update(float /*dt*/) override {
        walker.set_velocity(settings<Pace>().speed * random().between(0.5F, 1) * input().stick("move"));
    }
    Entity walker;
};

struct GameTest : testing::Test {
    TestAssets assets;
    GameDef def{.assets = assets.path(), .settings = Schema::of<Pace>(), .flags = {{.name = "lucky"}}};
    Replay replay;
    Vec2 end{};

    GameTest() {
        assets.write("map.tmx", map_with(row_of_tiles(R"(class="solid")", 22, 1)));
        SavedData saved = SavedData::open(assets.path() / "saved");
        saved.set("head_start", 25);
        saved.save();
        Game game{def,
                  scene_factory<Walk>(),
                  {.config = {.assignments = {"walker.speed=250"}},
                   .save_file = assets.path() / "saved",
                   .flags = {{"lucky", {}}},
                   .seed = 9,
                   .record = true}};
        for (int tick = 0; tick < 100; ++tick) {
            game.tick(game.compose().tilt("move", direction(static_cast<float>(tick))));
        }
        end = game.find<Walk>()->walker.position();
        replay = Replay::parse(game.recording().to_text());
    }

    Vec2 replayed(int fps, const std::vector<std::string>& assignments = {}) {
        Game game{def, scene_factory<Walk>(), {.config = {.assignments = assignments}, .replay = replay}};
        for (Loop loop{game, std::nullopt, ""}; loop.running();) {
            loop.next_frame(1.0 / fps, [] { return InputFrame{}; });
        }
        return game.find<Walk>()->walker.position();
    }
};

TEST_F(GameTest, AReplayGivesTheSameGameAtAnyFrameRate) {
    EXPECT_GT(end.x, 450);
    for (const int fps : {10, 24, 60, 144}) {
        EXPECT_EQ(replayed(fps), end) << fps;
    }
}

TEST_F(GameTest, NoSettingChangesAReplaysOutcome) {
    EXPECT_EQ(replayed(60, {"camera.stiffness=5", "camera.zoom=2", "walker.speed=10"}), end);
}

TEST_F(GameTest, AReplayOfAChangedLevelIsRefused) {
    assets.write("map.tmx", map_with(row_of_tiles(R"(class="solid")", 23, 1)));
    EXPECT_THAT(error_of([&] { replayed(60); }), testing::HasSubstr("map.tmx: the replay no longer matches"));
}

TEST_F(GameTest, AnUndeclaredFlagIsAnError) {
    Game game{def, scene_factory<Walk>()};
    EXPECT_THAT(error_of([&] { game.context().flags.has("luck"); }), testing::HasSubstr("did you mean \"lucky\""));
}

TEST_F(GameTest, ANewCameraSettingReachesARunningScene) {
    Game game{def, scene_factory<Walk>()};
    game.context().config.set("camera.stiffness", 7.0F);
    game.tick();
    EXPECT_EQ(game.find<Walk>()->camera().settings().spring.stiffness, 7);
}

} // namespace
} // namespace hooke::test
