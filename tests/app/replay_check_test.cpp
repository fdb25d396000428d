#include "app/recorder.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct Scripted : Scene {
    using Script = std::function<void(Scripted&)>;

    Scripted(Context& context, Script each_tick) : Scene{context}, script{std::move(each_tick)} {
        load_level("map.tmx");
        camera().follow(hero);
    }
    void update(float dt) override {
        hero.move_to(hero.position() + 200.0F * dt * input().stick("move"));
        ++ticks;
        script(*this);
    }
    void hash_state(StateHash& state) const override { state.add(score); }

    Script script;
    Entity hero = spawn({.sprite = "red.png", .position = {400, 300}});
    Entity crate = spawn({.sprite = "red.png", .body = Body::dynamic});
    Entity cloud = spawn({.sprite = "green.png"});
    int ticks = 0;
    int score = 0;
};

std::string map_with_scroll(int speed, int zone_x = 500, int chest_x = 0) {
    return map_with(fmt::format(R"(<objectgroup>
        <object id="1" type="camera_rail" x="400" y="300"><polyline points="0,0 800,0"/>
          <properties><property name="speed" value="{}"/></properties></object>
        <object id="2" type="camera_zone" x="{}" y="0" width="300" height="600">
          <properties><property name="camera.zoom" value="2"/></properties></object>
        <object id="3" type="chest" x="{}" y="0"/></objectgroup>)",
                                speed, zone_x, chest_x));
}

void nothing(Scripted& /*scene*/) {}

struct ReplayCheck : testing::Test {
    TestAssets assets;
    std::filesystem::path map = assets.write("map.tmx", map_with_scroll(90));
    GameDef def{.assets = assets.path()};

    Replay record(const Scripted::Script& script = nothing) const {
        Game game{def, scene_factory<Scripted>(script), {.record = true}};
        for (int tick = 0; tick < 150; ++tick) {
            game.tick(game.compose().hold("right"));
        }
        return Replay::parse(game.recording().to_text(), "run.replay");
    }

    std::string outcome(const Replay& replay, const Scripted::Script& script = nothing,
                        const std::vector<std::string>& assignments = {}) const {
        return error_of([&] {
            for (Game game{
                     def, scene_factory<Scripted>(script), {.config = {.assignments = assignments}, .replay = replay}};
                 game.running();) {
                game.tick();
            }
        });
    }

    static Scripted::Script at_tick(int tick, const Scripted::Script& script) {
        return [=](Scripted& scene) { scene.ticks == tick ? script(scene) : nothing(scene); };
    }

    static constexpr std::string_view matches = "nothing was thrown";
};

TEST_F(ReplayCheck, AnyDifferenceInPlayIsPlacedWithinASecond) {
    const Replay replay = record();
    EXPECT_EQ(outcome(replay), matches);
    for (const Scripted::Script& change : std::initializer_list<Scripted::Script>{
             [](Scripted& scene) {
                 scene.hero.move_to(scene.hero.position() + Vec2{0, 0.25F});
             },
             [](Scripted& scene) { scene.crate.set_spin(10); },
             [](Scripted& scene) { scene.crate.destroy(); },
             [](Scripted& scene) { scene.spawn({}); },
             [](Scripted& scene) { scene.spawn({.kind = "gem", .sprite = "red.png"}); },
             [](Scripted& scene) { scene.random().chance(0.5F); },
             [](Scripted& scene) { ++scene.score; },
             [](Scripted& scene) { scene.scenes().overlay<OpenScene>(); },
             [](Scripted& scene) { scene.scenes().quit(); },
             [](Scripted& scene) {
                 scene.hero.move_to(scene.hero.position() + Vec2{5, 0});
                 scene.crate.move_to(scene.crate.position() - Vec2{5, 0});
             },
         }) {
        EXPECT_THAT(outcome(replay, at_tick(70, change)),
                    HasSubstr("run.replay: the replay stops matching the game between 0:01.00 and "));
    }
}

TEST_F(ReplayCheck, TheLastTickIsChecked) {
    EXPECT_THAT(outcome(record(), at_tick(150, [](Scripted& scene) { ++scene.score; })), HasSubstr("ticks 120 to 150"));
}

TEST_F(ReplayCheck, RoundingIsNoDifference) {
    const auto round_otherwise = [](Scripted& scene) { scene.hero.move_to(scene.hero.position() + 0.0001F); };
    EXPECT_EQ(outcome(record(), round_otherwise), matches);
}

TEST_F(ReplayCheck, TheCameraIsFreeToChangeAndSceneryToFollowIt) {
    const auto drift = [](Scripted& scene) { scene.cloud.move_to(scene.camera().view().to_world({})); };
    const Replay replay = record(drift);
    write_file(map, map_with_scroll(90, 600));
    EXPECT_EQ(outcome(replay, drift, {"camera.stiffness=5", "camera.zoom=2", "camera.angle=10", "shake.scale=0"}),
              matches);
}

TEST_F(ReplayCheck, AnEditedScrollIsADifference) {
    const Replay replay = record();
    write_file(map, map_with_scroll(180));
    EXPECT_THAT(outcome(replay), HasSubstr("(ticks 0 to 60): something is in another place"));
}

TEST_F(ReplayCheck, ALevelThatWasEditedAndRestartedDuringTheRecordingMatchesInNeitherForm) {
    const auto restart = [](Scripted& scene) { scene.scenes().restart(); };
    const Replay replay = record(at_tick(100, [&](Scripted& scene) {
        write_file(map, map_with_scroll(90, 500, 16));
        restart(scene);
    }));
    EXPECT_THAT(outcome(replay, at_tick(100, restart)), HasSubstr("map.tmx: the replay no longer matches"));
    write_file(map, map_with_scroll(90));
    EXPECT_THAT(outcome(replay, at_tick(100, restart)), HasSubstr("ticks 60 to 120"));
}

TEST_F(ReplayCheck, WithoutChecksItPlaysUnchecked) {
    Replay replay = record();
    replay.checks.clear();
    EXPECT_EQ(outcome(replay, [](Scripted& scene) { ++scene.score; }), matches);
}

TEST_F(ReplayCheck, ARecordingsFileHoldsEachTickBeforeItIsRunAndIsPackedAtItsEnd) {
    const std::filesystem::path file = assets.path() / "run.replay";
    Replay in_mid_tick;
    Game game{def,
              scene_factory<Scripted>(at_tick(130, [&](Scripted&) { in_mid_tick = Replay::load(file); })),
              {.record = true}};
    game.recorder()->open(file);
    for (int tick = 0; tick < 150; ++tick) {
        game.tick(game.compose().hold("right"));
    }
    EXPECT_EQ(in_mid_tick.tape.ticks(), 130U);
    EXPECT_EQ(in_mid_tick.checks.size(), 2U);
    EXPECT_EQ(outcome(in_mid_tick), matches);

    game.recorder()->close();
    EXPECT_EQ(read_file(file), record().to_text());
}

TEST(Recorder, ItsFileIsPackedToStayShortEnoughToPlayAndEndsWhenThatFails) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "long.replay";
    Replay replay{.tape = Tape{{"wiggle"}}};
    Recorder recorder{replay, 10'000};
    recorder.open(file);
    for (int tick = 0; tick < 8000; ++tick) {
        const InputFrame frame{.levels = {{{InputFrame::level_of(tick > 6000 && tick % 2 == 0 ? 0.0F : 1.0F)}}}};
        recorder.begin_tick(frame);
        recorder.end_tick(frame, StateHash{});
        ASSERT_LE(file_size(file), 10'000U);
    }
    EXPECT_GT(replay.tape.ticks(), 6000U);
    EXPECT_EQ(Replay::load(file).to_text(), replay.to_text());
    EXPECT_THAT(error_of([&] { recorder.close(); }), HasSubstr(fmt::format("ends at tick {}", replay.tape.ticks())));
}

} // namespace
} // namespace hooke::test
