#include "level/api/world_terrain.hpp"
#include "physics/api/world.hpp"
#include "scene/world_game.hpp"

#include <set>

namespace hooke::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using TileChange = WorldGame;
using EdgeSet = std::multiset<std::array<float, 5>>;

EdgeSet ground_edges(const World& physics) {
    EdgeSet edges;
    physics.visit_edges(Rect{}.grown(5000), [&](const World::Edge& edge) {
        const auto [from, to] = edge.segment;
        if (edge.type == Body::fixed) {
            edges.insert({from.x, from.y, to.x, to.y, edge.one_way ? 1.0F : 0.0F});
        }
    });
    return edges;
}

// The edges of the world as it is now, had it been loaded so.
EdgeSet edges_afresh(const WorldMap& world) {
    Terrain ground = WorldTerrain{world, {}}.whole();
    World physics;
    physics.create({.shape = Shape::terrain(std::move(ground.solid))});
    physics.create({.shape = Shape::terrain(std::move(ground.one_way)), .collision = {.one_way = true}});
    return ground_edges(physics);
}

TEST_F(TileChange, ATileIsFoundClearedAndSetWithItsPictureAndItsGround) {
    add_row(2);
    start();
    const Vec2 underfoot{328, 324};
    const MapTile before = scene().tile_at("Ground", underfoot);
    EXPECT_EQ(before.area, (Rect{{320, 320}, {336, 336}}));
    EXPECT_EQ(count_of(picture({}), green), 640 * 40);

    go_to(328);
    scene().set_tile("Ground", underfoot, no_tile);
    EXPECT_FALSE(scene().tile_at("Ground", underfoot));
    tick(30);
    EXPECT_NEAR(scene().hero.position().y, 336, 0.1);
    EXPECT_EQ(count_of(picture({}), green), 640 * 40 - 256);

    scene().set_tile("Ground", {700, 100}, before.cell);
    scene().set_tile("Ground", {20, 100}, "cracked");
    EXPECT_EQ(scene().tile_at("Ground", {20, 100}).kind, "cracked");
    EXPECT_NEAR(scene().raycast({700, 0}, {700, 300})->point.y, 96, 0.1);
}

TEST_F(TileChange, AfterAnyChangesTheGroundIsExactlyAsIfLoadedSo) {
    const std::string block =
        R"(<objectgroup class="solid"><object id="1" x="600" y="340" width="21" height="70"/></objectgroup>)";
    for (int room = 0; room < 4; ++room) {
        folder.add_room(fmt::to_string(room), {room % 2, room / 2}, WorldFolder::floor() + (room == 0 ? block : ""));
    }
    start();
    constexpr std::array tiles{air, air, rock, rock, slope, ledge, boulder};
    Random random{7};
    for (int change = 0; change < 600; ++change) {
        const Painted tile = tiles.at(static_cast<std::size_t>(random.below(tiles.size())));
        const auto flips = static_cast<std::uint32_t>(random.below(4)) << 30U;
        const Vec2 point{random.between(580, 700), random.between(310, 440)}; // round the corner of all four
        scene().set_tile("Ground", point, tile == air ? no_tile : Cell{tile_index(tile), flips});
        if (change % 10 == 9) {
            ASSERT_EQ(ground_edges(scene().physics()), edges_afresh(scene().world_map())) << change;
        }
    }
}

TEST_F(TileChange, AWalkerFeelsNothingOfTilesThatAreRelaidUnderIt) {
    add_row(2);
    int landings = 0;
    start([&](Explorer& made) { made.on_enter(made.hero, "solid", [&] { ++landings; }); });
    scene().pace = 180;
    for (int count = 1; count <= 200; ++count) {
        const Vec2 ahead = scene().hero.position() + Vec2{count % 20, 4};
        scene().set_tile("Ground", ahead, no_tile);
        scene().set_tile("Ground", ahead, "cracked");
        tick();
        ASSERT_THAT(scene().hero.position(), is_near({320 + 3 * count, 320}, 0.1F)) << count;
    }
    EXPECT_EQ(landings, 1);
}

TEST_F(TileChange, AnAreaListsTheTilesThatItOverlapsAcrossRooms) {
    add_row(2);
    start();
    const auto corners_in = [&](const Rect& area) {
        std::vector<Vec2> corners;
        std::ranges::transform(scene().tiles_in("Ground", area), std::back_inserter(corners),
                               [](const MapTile& tile) { return tile.area.min; });
        return corners;
    };
    EXPECT_EQ(corners_in({{630, 300}, {650, 340}}),
              (std::vector<Vec2>{{624, 320}, {640, 320}, {624, 336}, {640, 336}}));
    EXPECT_EQ(corners_in({{16, 320}, {32, 336}}), (std::vector<Vec2>{{16, 320}}));
    EXPECT_THAT(corners_in(Rect{}.grown(1.0e9F)), SizeIs(2 * 40 * 4));
    EXPECT_THAT(corners_in({{-90, 0}, {-50, 400}}), IsEmpty());
    EXPECT_THAT(error_of([&] { scene().tiles_in("Grund", {}); }), HasSubstr("\"Ground\""));
    EXPECT_THAT(error_of([&] { corners_in({{}, {std::nanf(""), 5}}); }), HasSubstr("finite"));
}

TEST_F(TileChange, ShadowsFollow) {
    add_row(1);
    start([](Explorer& made) {
        made.set_background(white);
        made.set_ambient_light(black);
        made.spawn({.position = {100, 104}, .light = {.radius = 200, .shadows = true}});
    });
    const auto light_behind = [&] { return picture({})[{180, 104}].r; };
    const int lit = light_behind();
    EXPECT_GT(lit, 50);
    scene().set_tile("Ground", {136, 104}, "cracked");
    EXPECT_EQ(light_behind(), 0);
    scene().set_tile("Ground", {136, 104}, no_tile);
    EXPECT_EQ(light_behind(), lit);
}

TEST_F(TileChange, SensorsFollowAndChangesOutlastSleep) {
    add_row(6);
    start([](Explorer& made) { made.on_enter(made.hero, "lava", [] {}); });
    for (const float x : {8.0F, 24.0F, 40.0F, 200.0F, 3500.0F}) {
        scene().set_tile("Ground", {x, 100}, "lava");
    }
    ASSERT_THAT(scene().entities("lava"), SizeIs(2));
    const Entity apart = scene().overlapping({{199, 99}, {201, 101}}, {.sensors = true}).at(0);
    scene().set_tile("Ground", {24, 100}, no_tile);
    EXPECT_TRUE(apart.alive());
    go_to(3400);
    EXPECT_THAT(scene().entities("lava"), SizeIs(1));
    go_to(320);
    EXPECT_THAT(scene().entities("lava"), SizeIs(3));
    EXPECT_THAT(scene().overlapping({{23, 99}, {25, 101}}, {.sensors = true}), IsEmpty());
}

TEST_F(TileChange, AReplayNoticesAChangeThatDiffers) {
    add_row(2);
    const auto digging_at = [](float x) { return [x](Explorer& made) { made.set_tile("Ground", {x, 380}, no_tile); }; };
    start(digging_at(900), {.record = true});
    tick(120);
    const Replay replay = game->recording();
    start(digging_at(900), {.replay = replay});
    tick(120);
    start(digging_at(950), {.replay = replay});
    EXPECT_THAT(error_of([&] { tick(120); }), HasSubstr("replay"));
}

TEST_F(TileChange, AnInfiniteMapTakesTilesAnywhere) {
    folder.write("endless.tmx", WorldFolder::map(R"(<layer name="Ground" class="solid"><data encoding="csv"/></layer>)",
                                                 R"(infinite="1")"));
    game.emplace(GameDef{.assets = folder.path()},
                 scene_factory<Explorer>(std::string{"endless.tmx"}, Explorer::Setup{[](Explorer&) {}}));
    scene().set_tile("Ground", {-5000, -5000}, "cracked");
    EXPECT_EQ(scene().raycast({-5000, -6000}, {-5000, 0})->entity.kind(), "solid");
    EXPECT_EQ(count_of(picture({-5100, -5100}), green), 256);
}

TEST_F(TileChange, MistakesAreNamedAndLookingOutsideTheWorldIsNone) {
    add_row(2, {{'a', thing("sign", 0)}});
    start();
    Explorer& level = scene();
    EXPECT_FALSE(level.tile_at("Ground", {-50, 0}));
    level.set_tile("Ground", {-50, 0}, no_tile);
    EXPECT_THAT(error_of([&] { level.set_tile("Ground", {-50, 0}, "lava"); }), HasSubstr("no room there"));
    EXPECT_THAT(error_of([&] { level.tile_at("Grund", {5, 5}); }), HasSubstr("\"Ground\""));
    EXPECT_THAT(error_of([&] { level.tile_at("Things", {5, 5}); }), HasSubstr("holds no tiles"));
    EXPECT_THAT(error_of([&] { level.set_tile("Ground", {5, 5}, "larva"); }), HasSubstr("\"lava\""));
    EXPECT_THAT(error_of([&] { level.set_tile("Ground", {5, 5}, Cell{99}); }), HasSubstr("no tile 99"));
    EXPECT_THAT(error_of([&] { level.tile_at("Ground", {std::nanf(""), 5}); }), HasSubstr("finite"));
}

} // namespace
} // namespace hooke::test
