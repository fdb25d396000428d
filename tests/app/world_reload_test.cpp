#include "app/reloader.hpp"
#include "scene/world_game.hpp"

namespace hooke::test {
namespace {

struct WorldReload : WorldGame {
    void save_and_wait(std::string_view name, std::string_view bytes) {
        Reloader reloader{*game};
        last_write_time(folder.write(name, bytes),
                        std::filesystem::file_time_type::clock::now() + std::chrono::seconds{1});
        for (int frame = 0; frame < 40; ++frame) {
            reloader.poll(frame / 60.0);
            tick();
        }
    }
};

TEST_F(WorldReload, SavingOneOfManyRoomsLeavesTheHeroInPlace) {
    for (int room = 0; room < 100; ++room) {
        folder.add_room(fmt::to_string(room), {room, 0}, room < 5 ? WorldFolder::floor() : "");
    }
    std::string entered;
    start([&](Explorer& made) { made.on_room([&](const Room& room) { entered += room.name; }); });
    go_to(2000);
    save_and_wait("99.tmx", WorldFolder::map(thing("chest", 0)));
    EXPECT_NE(scene().world_map().find("chest"), nullptr);
    EXPECT_THAT(scene().hero.position(), is_near({2000, 320}, 0.1F));
    EXPECT_EQ(entered, "033");

    game->context().scenes.restart();
    tick();
    EXPECT_EQ(scene().room().name, "0");
}

TEST_F(WorldReload, TheHeroGoesAlongWithARoomThatIsMoved) {
    add_row(2);
    start();
    go_to(700);
    save_and_wait(
        "all.world",
        R"({"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 0, "y": 1000}]})");
    EXPECT_THAT(scene().hero.position(), is_near({60, 1320}, 0.1F));
}

TEST_F(WorldReload, ARoomThatIsSavedBrokenLeavesTheSceneRunning) {
    add_row(2);
    start();
    const Entity hero = scene().hero;
    save_and_wait("b.tmx", "<map");
    EXPECT_TRUE(hero.alive());
    EXPECT_THAT(game->context().assets.problems().text(), testing::HasSubstr("b.tmx"));
}

} // namespace
} // namespace hooke::test
