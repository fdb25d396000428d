#include "support/world_folder.hpp"

#include <hooke/hooke.hpp>

#include <gtest/gtest.h>

namespace {

class Caves : public hooke::Scene {
public:
    explicit Caves(hooke::Context& context) : Scene{context} {
        const hooke::Vec2 start = load_level("caves.world").point("start");
        hero_ = spawn({.sprite = "hero.png", .position = start, .body = hooke::Body::dynamic});
        camera().follow(hero_);

        on_room([this](const hooke::Room& room) { saved().set("seen." + room.name, true); });
        spawn_each("chest", {.sprite = "chest.png", .body = hooke::Body::fixed}, [this](const hooke::Entity& chest) {
            if (saved().contains("open." + chest.object().uid)) {
                chest.destroy();
            }
        });
        on_enter(hero_, "chest", [this](const hooke::Entity& chest) {
            saved().set("open." + chest.object().uid, true);
            chest.destroy();
        });
        on_enter(hero_, "solid", [this](const hooke::Touch& touch) {
            const hooke::Vec2 inside = touch.point + touch.normal;
            if (tile_at("Ground", inside).kind == "cracked") {
                set_tile("Ground", inside, hooke::no_tile);
            }
        });
    }

private:
    hooke::Entity hero_;
};

TEST(WorldsPage, AChestStaysOpenAndACrackedFloorBreaks) {
    using hooke::test::WorldFolder;
    WorldFolder folder;
    for (const char* name : {"hero.png", "chest.png"}) {
        std::filesystem::copy(folder.path() / "red.png", folder.path() / name);
    }
    const auto crust = [](hooke::Int2 cell) { return cell.y == 20 ? hooke::test::cracked : hooke::test::air; };
    const std::string chest =
        R"(<objectgroup><object id="4" type="chest" x="96" y="304" width="16" height="16"/></objectgroup>)";
    folder.add_room("top", {0, 0},
                    WorldFolder::layer(R"(name="Ground" class="solid")", crust) +
                        R"(<objectgroup><object id="1" name="start" x="104" y="300"/></objectgroup>)");
    folder.add_room("pit", {0, 1}, WorldFolder::floor() + chest);
    std::filesystem::rename(folder.path() / folder.write_world(), folder.path() / "caves.world");

    hooke::Game game{{.assets = folder.path()}, hooke::scene_factory<Caves>()};
    game.find<Caves>()->set_gravity({0, 900});
    for (int tick = 0; tick < 240; ++tick) {
        game.tick();
    }
    EXPECT_FALSE(game.find<Caves>()->tile_at("Ground", {104, 328}));
    EXPECT_TRUE(game.context().saved.contains("seen.pit"));
    EXPECT_TRUE(game.context().saved.contains("open.pit:4"));

    game.context().scenes.restart();
    game.tick();
    EXPECT_TRUE(game.find<Caves>()->is_awake(game.find<Caves>()->world_map().room("pit")));
    EXPECT_TRUE(game.find<Caves>()->entities("chest").empty());
}

struct Garden : hooke::Scene {
    explicit Garden(hooke::Context& context) : Scene{context} { load_level("garden.tmx"); }

    void cut_with(const hooke::Entity& sword) {
        for (const hooke::MapTile& tile : tiles_in("Plants", sword.bounds())) {
            if (tile.kind == "bush") {
                set_tile("Plants", tile.area.center(), "stump");
            }
        }
    }
};

TEST(WorldsPage, ASwordCutsTheBushesThatItCoversAndTheirStumpsStopNothing) {
    const hooke::test::WorldFolder folder;
    folder.write("garden.tmx", R"(<map width="3" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16">
          <tile id="0" type="bush"><image source="green.png"/>
            <objectgroup><object type="solid" width="16" height="16"/></objectgroup></tile>
          <tile id="1" type="stump"><image source="red.png"/></tile></tileset>
        <layer name="Plants" width="3" height="1"><data encoding="csv">1,1,1</data></layer></map>)");
    hooke::Game game{{.assets = folder.path()}, hooke::scene_factory<Garden>()};
    Garden& garden = *game.find<Garden>();
    garden.cut_with(garden.spawn(
        {.sprite = "red.png", .position = {16, 8}, .body = hooke::Body::kinematic, .collision = {.sensor = true}}));
    EXPECT_EQ(garden.tile_at("Plants", {24, 8}).kind, "stump");
    EXPECT_NEAR(garden.raycast({-10, 8}, {60, 8})->point.x, 32, 0.1);
}

} // namespace
