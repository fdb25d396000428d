#include "level/map_folder.hpp"

#include <hooke/level/terrain.hpp>
#include <hooke/level/world_map.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

class TiledWorld : public testing::Test {
protected:
    /// A map of 64 x 32 px.
    void write_map(std::string_view name, std::string_view body = "",
                   std::string_view tileset = R"(<tileset firstgid="1" source="tiles.tsx"/>)") const {
        folder.write(
            std::string{name},
            fmt::format(R"(<map width="4" height="2" tilewidth="16" tileheight="16">{}{}</map>)", tileset, body));
    }

    WorldMap load(std::string_view json, float scale = 1.0F) const {
        return load_world(folder.write("all.world", json), {.scale = scale});
    }

    WorldMap load_pair(float scale = 1.0F) const {
        return load(R"({"type": "world", "maps": [{"fileName": "hall.tmx", "x": -64, "y": 16},
                                                  {"fileName": "cave.tmx", "x": 0, "y": 16, "width": 9, "height": 9}],
                        "properties": [{"name": "wind", "type": "int", "value": 3}]})",
                    scale);
    }

    std::string pattern_refusal(std::string_view regexp) const {
        return error_of([&] { load(fmt::format("{{\"patterns\": [\n{{\"regexp\": \"{}\"}}]}}", regexp)); });
    }

    MapFolder folder;
};

TEST_F(TiledWorld, PlacesEachMapWithAllThatIsInIt) {
    write_map("hall.tmx", tile_layer("0000 1000") + object_layer(R"(<object id="1" name="start" x="8" y="4"/>)"));
    write_map("cave.tmx");
    const WorldMap world = load_pair(2.0F);
    const Room& hall = world.room("hall");
    EXPECT_EQ(hall.bounds(), (Rect{{-128, 32}, {0, 96}}));
    EXPECT_EQ(world.room("cave").bounds(),
              (Rect{{0, 32}, {128, 96}})); // the map's own size, not the world's note of it
    EXPECT_EQ(world.bounds(), (Rect{{-128, 32}, {128, 96}}));
    EXPECT_EQ(world.find("start")->center(), Vec2(-112, 40));
    EXPECT_EQ(hall.place(hall.layers[0], {0, 1}, hall.layers[0].cells.at({0, 1})).corner, Vec2(-128, 64));
    EXPECT_EQ(hall.parallax_origin, Vec2(-128, 32));
    EXPECT_EQ(hall.properties.number("wind"), 3.0F);
    EXPECT_THAT(error_of([&] { world.room("cav"); }), testing::HasSubstr(R"(did you mean "cave"?)"));
}

TEST_F(TiledWorld, RoomsShareTheirTilesetsEvenIfEmbedded) {
    constexpr std::string_view embedded =
        R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)";
    for (const std::string_view tileset :
         {embedded, std::string_view{R"(<tileset firstgid="1" source="tiles.tsx"/>)"}}) {
        write_map("hall.tmx", "", tileset);
        write_map("cave.tmx", "", tileset);
        const WorldMap world = load_pair();
        EXPECT_EQ(world.rooms[0].tileset, world.rooms[1].tileset);
        EXPECT_EQ(world.rooms[0].tileset->tiles.size(), 8U);
        EXPECT_THAT(world.rooms[1].files, testing::ElementsAre(folder.path() / "cave.tmx"));
        EXPECT_EQ(world.files.front(), folder.path() / "all.world");
        EXPECT_THAT(world.files, testing::IsSupersetOf({folder.path() / "cave.tmx", folder.path() / "tiles.png"}));
    }
}

TEST_F(TiledWorld, ObjectsNameEachOtherWithinAndAcrossRooms) {
    write_map("hall.tmx", object_layer(R"(<object id="1" name="gate"/><object id="2"/>)"));
    write_map("cave.tmx", object_layer(R"(<object id="1" name="hatch"/><object id="2" name="lever"><properties>
        <property name="own" type="object" value="1"/><property name="by_name" value="hall:gate"/>
        <property name="by_id" value="hall:2"/><property name="lost" value="hall:door"/></properties></object>)"));
    const WorldMap world = load_pair();
    const Object& lever = *world.find("lever");
    const auto named = [&](const char* property) { return world.object(*lever.properties.object(property)).uid; };
    EXPECT_EQ(named("own"), "cave:1");
    EXPECT_EQ(named("by_name"), "hall:1");
    EXPECT_EQ(named("by_id"), "hall:2");
    EXPECT_EQ(lever.properties.number("own"), 1.0F);
    EXPECT_THAT(error_of([&] { named("lost"); }),
                testing::HasSubstr(R"(cave.tmx:3: the property "lost" is "hall:door")"));
    EXPECT_EQ(world.find("cave:2"), &lever);
    EXPECT_EQ(world.room_of(lever.id).name, "cave");
}

TEST_F(TiledWorld, GroundJoinsAcrossRoomsWhenTheyAreOneLevel) {
    write_map("hall.tmx", tile_layer("0000 1111", R"(name="Ground")"));
    write_map("cave.tmx", tile_layer("0000 1111", R"(name="Floor")"));
    const WorldMap world = load_pair();
    const std::vector<std::string> names{"Ground", "Floor"};
    const Terrain ground = terrain(load_level(world.file), names);
    ASSERT_EQ(ground.solid.size(), 1U);
    EXPECT_EQ(ground.solid[0].points.size(), 4U);
    EXPECT_EQ(ground.solid[0].bounds(), (Rect{{-64, 32}, {64, 48}}));
    EXPECT_EQ(terrain(world.room("cave"), SolidNames{world, names}).solid.size(), 1U);
}

TEST_F(TiledWorld, PatternsPlaceMapsByTheirNamesAndPassOverBackups) {
    for (const char* name : {"room_-1_0.tmx", "room_2_1.tmx", "room_2_1.tmx.bak", "._room_3_3.tmx", "room_0_0.tmx"}) {
        write_map(name);
    }
    const WorldMap world = load(R"({"maps": [{"fileName": "room_0_0.tmx", "x": 500}], "patterns": [
        {"regexp": "room_(-?\\d+)_(-?\\d+)\\.tmx", "multiplierX": 64, "multiplierY": -32, "offsetX": 8}]})");
    ASSERT_EQ(world.rooms.size(), 3U);
    EXPECT_EQ(world.room("room_0_0").bounds().min, Vec2(500, 0));
    EXPECT_EQ(world.room("room_-1_0").bounds().min, Vec2(-56, 0));
    EXPECT_EQ(world.room("room_2_1").bounds().min, Vec2(136, -32));
}

TEST_F(TiledWorld, HoldsMapsOfEitherFormatAndInfiniteOnes) {
    const WorldMap world = load_world(fixture("estate.world"));
    const Rect alone = load_level(fixture("endless.tmj")).bounds();
    EXPECT_EQ(world.room("endless").bounds(), Rect::at(alone.min + Vec2(640, 0), alone.size()));
    EXPECT_EQ(world.room("tiled_1_0").bounds().min, Vec2(240, 8));
}

TEST_F(TiledWorld, ItsHashFollowsWhereRoomsLieAndALoneMapKeepsItsOwn) {
    write_map("hall.tmx", tile_layer("0000 1111"));
    const auto hash_at = [&](int x) {
        return load(fmt::format(R"({{"maps": [{{"fileName": "hall.tmx", "x": {}}}]}})", x)).hash();
    };
    EXPECT_EQ(hash_at(16), hash_at(16));
    EXPECT_NE(hash_at(16), hash_at(32));
    EXPECT_EQ(load_world(fixture("yard.tmx")).hash(), load_level(fixture("yard.tmx")).hash());
}

TEST_F(TiledWorld, RefusesWhatIsWrongWithItsPlace) {
    using testing::ContainsRegex;
    write_map(std::string(40, 'a') + ".tmx");
    EXPECT_THAT(error_of([&] { load("{\"maps\": [\n{\"fileName\": \"gone.tmx\"}]}"); }),
                ContainsRegex("all.world:2: the map .*gone.tmx is missing"));
    EXPECT_THAT(error_of([&] { load(R"({"maps": [{"fileName": "all.world"}]})"); }),
                ContainsRegex("expected a Tiled map"));
    EXPECT_THAT(error_of([&] { load(R"({"type": "world"})"); }), ContainsRegex("all.world:1: this world has no maps"));
    EXPECT_THAT(pattern_refusal("x(.)(.)z"), ContainsRegex("all.world:2: .* matches no map"));
    EXPECT_THAT(pattern_refusal("(.)"), ContainsRegex("all.world:2: .* must capture two numbers"));
    EXPECT_THAT(pattern_refusal("(.)(."), ContainsRegex("all.world:2: .* is no regular expression"));
    EXPECT_THAT(pattern_refusal("(a*)*(a*)*b"), ContainsRegex("all.world:2: .* simplify it"));
    EXPECT_THAT(pattern_refusal("((){99}){99}"), ContainsRegex("all.world:2: .* passes the limit"));
}

TEST(TilePainting, ClearsAndRepaintsACellAndWidensTheLayersReach) {
    Level level = MapFolder{}.load(tile_layer("10 00", R"(offsetx="4")") + object_layer(R"(<object gid="108"/>)"));
    const Layer& layer = level.layers[0];
    const Cell tall = level.layers[1].objects[0].tile;
    EXPECT_EQ(Level::cell_at(layer, {3, 17}), Int2(-1, 1));
    level.paint(0, {0, 0}, Cell{});
    level.paint(0, {900, 900}, Cell{});
    EXPECT_FALSE(layer.cells.at({0, 0}));
    EXPECT_EQ(layer.cells.last(), Int2(0, 0));
    level.paint(0, {1, 1}, tall);
    std::vector<PlacedTile> tiles;
    level.tiles_in(layer, {{22, 2}, {24, 4}}, tiles);
    EXPECT_EQ(tiles.size(), 1U);
}

} // namespace
} // namespace hooke::test
