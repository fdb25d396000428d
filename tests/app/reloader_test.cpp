#include "app/reloader.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct Mapped : Scene {
    explicit Mapped(Context& context) : Scene{context} { load_level("map.tmx"); }
};

std::string map_starting_at(int x) {
    return map_with(fmt::format(R"(<objectgroup><object id="1" name="start" x="{}" y="0"/></objectgroup>)", x) +
                    row_of_tiles("", 0, 1));
}

struct ReloaderTest : testing::Test {
    TestAssets assets;
    std::filesystem::path map = assets.write("map.tmx", map_starting_at(1));
    Game game{{.assets = assets.path()}, scene_factory<Mapped>()};
    Reloader reloader{game};
    double now = 0;

    ReloaderTest() { wait(); }

    void wait() {
        for (int frame = 0; frame < 30; ++frame) {
            reloader.poll(now += 1.0 / 60);
            game.tick();
        }
    }
    float start() const { return game.find<Mapped>()->level().point("start").x; }
};

TEST_F(ReloaderTest, SavingTheLevelRebuildsItsScene) {
    write_file(map, map_starting_at(22));
    wait();
    EXPECT_EQ(start(), 22);
}

TEST_F(ReloaderTest, ABrokenLevelLeavesTheSceneRunningUntilItIsMended) {
    write_file(map, map_starting_at(22).substr(0, 300));
    wait();
    EXPECT_THAT(reloader.problem(), testing::HasSubstr("map.tmx"));
    EXPECT_EQ(start(), 1);

    write_file(map, map_starting_at(333));
    wait();
    EXPECT_EQ(reloader.problem(), "");
    EXPECT_EQ(start(), 333);
}

TEST_F(ReloaderTest, SavingAnImageChangesItWhileTheScenePlaysOn) {
    const Entity witness = game.find<Mapped>()->spawn({});
    save_png(Picture{{16, 16}, blue}, assets.path() / "green.png");
    std::filesystem::last_write_time(assets.path() / "green.png", {}); // the same size, perhaps in the same instant
    wait();
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    game.draw(window);
    EXPECT_EQ((window.screenshot()[{8, 8}]), blue);
    EXPECT_TRUE(witness.alive());
}

} // namespace
} // namespace hooke::test
