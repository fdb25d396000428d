#include "map_folder.hpp"
#include "support/allocations.hpp"

#include <hooke/level/level.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

std::vector<std::size_t> tiles_painted(const Level& level, const Rect& area) {
    std::vector<PlacedTile> placed;
    level.tiles_in(level.layers.at(0), area, placed);
    std::vector<std::size_t> tiles;
    std::ranges::transform(placed, std::back_inserter(tiles), &PlacedTile::tile);
    return tiles;
}

constexpr std::size_t post_tile = 9; // 16 x 32, with an offset of (2, 4)
constexpr std::string_view one_post = R"(<layer width="1" height="1"><data encoding="csv">108</data></layer>)";

TEST(Placement, ABigTileGrowsUpFromItsCellPlusItsOffset) {
    const Level level = MapFolder{}.load(one_post);
    EXPECT_THAT(level.place(level.layers[0], {1, 2}, Cell{post_tile}),
                FieldsAre(Vec2(18, 20), Vec2(16, 0), Vec2(0, 32)));
}

TEST(Placement, ASwappedTileKeepsItsBottomLeftCorner) {
    const Level level = MapFolder{}.load(one_post);
    EXPECT_EQ(level.place(level.layers[0], {0, 0}, Cell{post_tile, Cell::swap_axes}).bounds(),
              (Rect{{2, 4}, {34, 20}}));
}

TEST(Placement, SwappingAndThenMirroringTurnsClockwise) {
    const Level level = MapFolder{}.load(one_post);
    EXPECT_THAT(level.place(level.layers[0], {0, 0}, Cell{0, Cell::swap_axes | Cell::mirror_x}),
                FieldsAre(Vec2(16, 0), Vec2(0, 16), Vec2(-16, 0)));
}

TEST(Placement, ATileObjectStretchesFlipsAndTurnsAboutItsBottomLeft) {
    const Level level = MapFolder{}.load(
        object_layer(R"(<object gid="2147483649" x="100" y="50" width="32" height="8" rotation="90"/>)"));
    EXPECT_THAT(level.place(level.layers[0].objects[0]),
                FieldsAre(is_near({108, 82}), is_near({0, -32}), is_near({-8, 0})));
}

TEST(Placement, ATilesetMayAlignItsObjectsAndFitItsTilesToTheGrid) {
    const Level level = MapFolder{}.load(
        R"(<tileset firstgid="200" objectalignment="top" tilerendersize="grid" fillmode="preserve-aspect-fit">
           <tile id="0"><image source="post.png"/></tile></tileset>)" +
        object_layer(R"(<object gid="200" x="8"/>)"));
    const Object& object = level.layers[0].objects[0];
    EXPECT_EQ(level.place(object).bounds(), (Rect{{0, 0}, {16, 32}}));
    EXPECT_EQ(level.place(level.layers[0], {0, 0}, object.tile).bounds(), (Rect{{4, 0}, {12, 16}}));
}

TEST(Placement, ScaleMultipliesEverything) {
    const Level level = load_level(fixture("yard.tmx"), {.scale = 0.25F});
    EXPECT_EQ(level.bounds(), (Rect{{0, 0}, {12, 8}}));
    EXPECT_EQ(level.point("start"), Vec2(2, 1));
    EXPECT_EQ(level.place(level.object(3)).bounds(), (Rect{{26, 36}, {34, 52}}));
    EXPECT_EQ(level.shapes("route").at(0).points.at(1), Vec2(2.875F, -0.25F));
    EXPECT_EQ(level.shapes("spikes").at(0).bounds(), (Rect{{12, 12}, {16, 16}}));
}

TEST(Culling, GivesOnlyTheTilesInTheArea) {
    const Level level = MapFolder{}.load(tile_layer("123 456 780", R"(offsetx="100")"));
    EXPECT_THAT(tiles_painted(level, {{117, 17}, {147, 31}}), ElementsAre(4, 5));
    EXPECT_THAT(tiles_painted(level, {{0, 0}, {99, 99}}), ElementsAre());
}

TEST(Culling, AllowsForTilesThatReachOutOfTheirCell) {
    EXPECT_THAT(tiles_painted(MapFolder{}.load(one_post), {{17, -11}, {30, -10}}), ElementsAre(post_tile));
}

TEST(Culling, FollowsTheRenderOrder) {
    const auto order = [](std::string_view name) {
        return tiles_painted(MapFolder{}.load(tile_layer("12 34"), fmt::format("renderorder='{}'", name)),
                             Rect{}.grown(1e30F));
    };
    EXPECT_THAT(order("right-down"), ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(order("left-down"), ElementsAre(1, 0, 3, 2));
    EXPECT_THAT(order("right-up"), ElementsAre(2, 3, 0, 1));
    EXPECT_THAT(order("left-up"), ElementsAre(3, 2, 1, 0));
}

TEST(Culling, AllocatesNothingOnceItsListHasGrown) {
    const Level level = load_level(fixture("endless.tmj"));
    std::vector<PlacedTile> tiles;
    level.tiles_in(level.layers[0], level.bounds(), tiles);
    EXPECT_EQ(allocations_in([&] { level.tiles_in(level.layers[0], level.bounds(), tiles); }), 0U);
    EXPECT_EQ(tiles.size(), 6U);
}

TEST(TileObject, ItsCollisionShapesStretchAndFlipWithItAndKeepClassesAndProperties) {
    const Level level = MapFolder{}.load(object_layer(fmt::format(
        R"(<object id="1" gid="{}" x="100" y="64" width="32" height="64"/><object id="2" gid="{}" rotation="90"/>)",
        soft_spikes | Cell::mirror_y, unsigned{coin})));
    const Object tips = level.collision_shapes(level.object(1)).at(0);
    EXPECT_EQ(tips.kind, "spikes");
    EXPECT_EQ(tips.outline(), Outline::box({{100, 0}, {132, 32}}));
    const Object disc = level.collision_shapes(level.object(2)).at(0);
    EXPECT_EQ(disc.kind, "coin");
    EXPECT_EQ(disc.properties.text("sound"), "ding");
    EXPECT_THAT(disc.center(), is_near({8, 8}));
}

TEST(ParallaxOrigin, LiesWhereTheEditorThatSavedTheMapShowedIt) {
    const MapFolder folder;
    const auto origin = [&](std::string_view version) {
        return folder.load("", fmt::format(R"(tiledversion="{}" parallaxoriginx="30" parallaxoriginy="-5")", version))
            .parallax_origin;
    };
    EXPECT_EQ(origin(""), Vec2(30, -5));
    EXPECT_EQ(origin("1.8.2"), Vec2(30, -5));
    EXPECT_EQ(origin("1.11.90"), Vec2(-30, 5));
    const auto json = folder.write("map.tmj", R"({"type": "map", "tiledversion": "1.12.0", "parallaxoriginx": 30,
        "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": []})");
    EXPECT_EQ(load_level(json).parallax_origin.x, -30);
}

} // namespace
} // namespace hooke::test
