#include "app/notice.hpp"
#include "app/reloader.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Mapped : OpenScene {
    explicit Mapped(Context& context, const std::string& map = "map.tmx") : OpenScene{context} {
        start = load_level(map).point("start").x;
    }
    float start = 0;
};

std::string map_starting_at(int x) {
    return map_with(fmt::format(R"(<objectgroup><object id="1" name="start" x="{}" y="0"/></objectgroup>)", x) +
                    row_of_tiles("", 0, 1));
}

std::string sheet_with_clips(std::initializer_list<std::string_view> clips) {
    std::string tiles;
    for (int id = 0; const std::string_view clip : clips) {
        tiles += fmt::format(R"(<tile id="{}" type="{}"><image source="red.png"/></tile>)", id++, clip);
    }
    return fmt::format(R"(<tileset tilewidth="16" tileheight="16">{}</tileset>)", tiles);
}

struct ReloaderTest : testing::Test {
    TestAssets assets;
    std::filesystem::path map = assets.write("map.tmx", map_starting_at(1));
    Game game{{.assets = assets.path()}, scene_factory<Mapped>()};
    SceneStack& scenes = game.context().scenes;
    Reloader reloader{game};
    double now = 0;
    int edits = 0;

    ReloaderTest() { wait(); }

    void wait(int frames = 30) {
        for (; frames > 0; --frames) {
            reloader.poll(now += 1.0 / 60);
            game.tick();
        }
    }

    // Gives the file and its folder a later time than before, however coarse the file system's clock.
    void save(std::string_view name, std::string_view bytes) {
        const auto later = std::filesystem::file_time_type::clock::now() + std::chrono::seconds{++edits};
        last_write_time(assets.write(name, bytes), later);
        std::error_code refused_on_windows;
        last_write_time(assets.path(), later, refused_on_windows);
    }

    Mapped& scene() const { return *game.find<Mapped>(); }
    const std::string& problem() { return game.context().assets.problems().text(); }
};

TEST_F(ReloaderTest, SavingTheLevelRebuildsItsScene) {
    save("map.tmx", map_starting_at(22));
    wait();
    EXPECT_EQ(scene().start, 22);
}

TEST_F(ReloaderTest, ABrokenLevelLeavesTheSceneRunningThroughRestartsUntilItIsMended) {
    for (const std::string& broken : {map_starting_at(22).substr(0, 300), map_with("")}) {
        const float start = scene().start;
        save("map.tmx", broken);
        for (int restart = 0; restart < 2; ++restart) { // before the save is noticed, and after
            scenes.restart();
            wait();
            EXPECT_THAT(problem(), HasSubstr("map.tmx"));
            EXPECT_EQ(scene().start, start);
            EXPECT_NEAR(scene().time(), 0.5, 0.05);
        }
        save("map.tmx", map_starting_at(333));
        wait();
        EXPECT_EQ(problem(), "");
        EXPECT_EQ(scene().start, 333);
    }
}

TEST_F(ReloaderTest, ALevelThatIsBrokenWhileAwayIsReportedAndCanStillBeEntered) {
    scenes.replace<OpenScene>();
    wait();
    std::filesystem::remove(map);
    wait(150);
    EXPECT_THAT(problem(), HasSubstr("map.tmx: cannot read it"));
    scenes.replace<Mapped>();
    wait();
    EXPECT_EQ(scene().start, 1);
}

TEST_F(ReloaderTest, SavingAnImageChangesItWhileTheScenePlaysOn) {
    const Entity witness = scene().spawn({});
    save_png(Picture{{16, 16}, blue}, assets.path() / "green.png");
    std::filesystem::last_write_time(assets.path() / "green.png", {}); // the same size, perhaps in the same instant
    wait();
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    game.draw(window);
    EXPECT_EQ((window.screenshot()[{8, 8}]), blue);
    EXPECT_TRUE(witness.alive());
}

TEST_F(ReloaderTest, EachBrokenFilesMessageStaysUntilThatFileIsMended) {
    const std::string image = read_file(assets.path() / "red.png");
    scene().spawn({.sprite = "red.png"});
    wait();
    save("red.png", "no image");
    save("map.tmx", "<map");
    wait();
    EXPECT_THAT(problem(), AllOf(HasSubstr("red.png"), HasSubstr("map.tmx")));
    save("map.tmx", map_starting_at(22));
    wait();
    EXPECT_THAT(problem(), AllOf(HasSubstr("red.png"), Not(HasSubstr("map.tmx"))));
    save("red.png", image);
    wait();
    EXPECT_EQ(problem(), "");
}

TEST_F(ReloaderTest, ALevelIsTakenUpWhenTheFileThatItLackedArrives) {
    std::string text = map_starting_at(22);
    save("map.tmx", text.replace(text.find("green.png"), 5, "later"));
    wait();
    EXPECT_THAT(problem(), HasSubstr("later.png"));
    save("later.png", read_file(assets.path() / "red.png"));
    wait();
    EXPECT_EQ(problem(), "");
    EXPECT_EQ(scene().start, 22);
}

TEST_F(ReloaderTest, ASheetThatLosesAClipOrAFrameStaysAsItWas) {
    assets.write("hero.tsx", sheet_with_clips({"run", ""}));
    const Entity hero = scene().spawn({.sprite = "hero.tsx"});
    scene().on_update = [&](float) {
        hero.play("run");
        hero.show_frame(1);
    };
    wait();
    save("hero.tsx", sheet_with_clips({"dash", ""}));
    wait();
    EXPECT_THAT(problem(), HasSubstr("hero.tsx: the clip \"run\" is gone"));
    save("hero.tsx", sheet_with_clips({"run"}));
    wait();
    EXPECT_THAT(problem(), HasSubstr("hero.tsx: frame 1 is gone"));
    save("hero.tsx", sheet_with_clips({"dash", "run"}));
    wait();
    EXPECT_EQ(problem(), "");
    EXPECT_NO_THROW(hero.play("dash"));
}

TEST_F(ReloaderTest, AMissingOrDamagedSoundIsSilentUntilItIsMended) {
    using std::string_literals::operator""s;
    scene().audio().play("step.wav");
    scene().audio().music("tune.ogg");
    wait();
    EXPECT_THAT(problem(), AllOf(HasSubstr("step.wav: cannot read it"), HasSubstr("tune.ogg")));
    save("step.wav", "no sound");
    wait();
    EXPECT_THAT(problem(), HasSubstr("step.wav: cannot play it"));
    save("step.wav", "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x80\xBB\0\0\0\x77\1\0\2\0\x10\0data\4\0\0\0\0\0\0\0"s);
    wait();
    EXPECT_THAT(problem(), AllOf(Not(HasSubstr("step.wav")), HasSubstr("tune.ogg")));
    EXPECT_FALSE(game.halted());
}

TEST_F(ReloaderTest, AFaultAfterAnEditHaltsTheGameUntilTheNextEdit) {
    save("map.tmx", map_starting_at(22));
    wait();
    scene().on_update = [&](float) { scene().level().point("exit"); };
    wait();
    EXPECT_TRUE(game.halted() && game.running());
    EXPECT_THAT(problem(), HasSubstr("exit"));
    save("map.tmx", map_starting_at(333));
    wait();
    EXPECT_FALSE(game.halted());
    EXPECT_EQ(problem(), "");
    EXPECT_EQ(scene().start, 333);
}

TEST_F(ReloaderTest, ANextLevelThatWasSavedBrokenIsEnteredOnceItIsMended) {
    save("next.tmx", "<map");
    scenes.replace<Mapped>("next.tmx");
    wait();
    EXPECT_TRUE(game.halted() && game.running());
    EXPECT_THAT(problem(), HasSubstr("next.tmx"));
    save("next.tmx", map_starting_at(22));
    wait();
    EXPECT_EQ(scene().start, 22);
}

TEST_F(ReloaderTest, ASavedShaderIsTakenUpAndABrokenOneShowsItsLine) {
    Window window{{.offscreen = true, .settings = {.scale = 0.25F}}};
    const auto color_after_saving = [&](std::string_view color) {
        save("all.glsl", fmt::format("vec4 effect(vec2 uv) {{\n    return vec4({});\n}}", color));
        scene().set_effect(scene().assets().shader("all.glsl"));
        wait();
        game.draw(window);
        return window.screenshot()[{80, 45}];
    };
    EXPECT_EQ(color_after_saving("1.0, 0.0"), black);
    EXPECT_THAT(problem(), HasSubstr("all.glsl:2: "));
    EXPECT_EQ(color_after_saving("1.0, 0.0, 0.0, 1.0"), red);
    EXPECT_EQ(problem(), "");
    EXPECT_EQ(color_after_saving("blue"), red);
    EXPECT_THAT(problem(), AllOf(HasSubstr("all.glsl:2: "), HasSubstr("blue")));
    EXPECT_EQ(color_after_saving("0.0, 0.0, 1.0, 1.0"), blue);
    EXPECT_EQ(problem(), "");
}

TEST_F(ReloaderTest, AFaultWithNoEditBehindItEndsTheGame) {
    scene().on_update = [](float) { throw Error{"a bug"}; };
    EXPECT_EQ(error_of([&] { wait(); }), "a bug");
}

TEST_F(ReloaderTest, WatchingAllocatesNothing) {
    Notice notice;
    const auto frames = [&] {
        wait();
        notice.take_up(game, now);
    };
    EXPECT_EQ(allocations_in(frames), 0U);
}

TEST_F(ReloaderTest, ANoticeKeepsABrokenFilesMessageAndLetsOthersPass) {
    Notice notice;
    notice.tell("no folder");
    save("map.tmx", "<map");
    wait();
    notice.take_up(game, now);
    EXPECT_EQ(notice.text(), "no folder\n" + problem());
    notice.take_up(game, 3600);
    EXPECT_EQ(notice.text(), problem());
}

} // namespace
} // namespace hooke::test
